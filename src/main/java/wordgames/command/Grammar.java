package wordgames.command;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A table of the ways to say things.
 *
 * @param definitions the phrases that the table names with {@code $}
 */
public record Grammar(List<GrammarLine> rules, Map<String, Pattern> definitions) {
    public Grammar {
        rules = List.copyOf(rules);
        definitions = Map.copyOf(definitions);
    }

    /**
     * Reads a table in the {@link Notation}.
     *
     * @throws IllegalArgumentException if a line of it is malformed
     */
    public static Grammar parse(String table) {
        return new Notation().read(table);
    }

    public Pattern definition(String name) {
        return Objects.requireNonNull(definitions.get(name), name);
    }

    /** Tries every rule on the start of the input. */
    public <V> Matches<V> match(Tokens input, SlotReader<V> slots) {
        return new PatternMatcher<>(input, slots).match(rules);
    }

    /** How many tokens at the start of the input are one of a definition's phrases: the most, or 0. */
    public int lengthOf(String definition, Tokens input) {
        return new PatternMatcher<>(input, SlotReader.none()).longest(definition(definition));
    }
}
