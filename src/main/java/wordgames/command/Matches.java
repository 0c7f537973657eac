package wordgames.command;

import java.util.List;
import wordgames.command.SlotReader.Filling;

/**
 * How the rules of a grammar fared against one input, in the table's order.
 *
 * @param found every way in which a rule fits the start of the input
 * @param misses for each rule that began to fit, the furthest point at which it wanted something else
 */
public record Matches<V>(List<Match<V>> found, List<Miss<V>> misses) {
    /** A rule that fits, with what fills its slots and the tokens that it leaves over. */
    public record Match<V>(GrammarLine rule, List<Filling<V>> fillings, Tokens rest) {}

    /** A rule that fits as far as {@code rest}, where it wanted one of the {@code expected} words or slots. */
    public record Miss<V>(GrammarLine rule, List<Filling<V>> fillings, Tokens rest, List<Pattern> expected) {}

    /** The matches that account for every token. */
    public List<Match<V>> whole() {
        return found.stream().filter(match -> match.rest().isEmpty()).toList();
    }

    /** The words and slots that could follow the input: what completion offers. */
    public List<Pattern> next() {
        return misses.stream()
                .filter(miss -> miss.rest().isEmpty())
                .flatMap(miss -> miss.expected().stream())
                .distinct()
                .toList();
    }
}
