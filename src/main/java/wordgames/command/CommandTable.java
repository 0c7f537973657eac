package wordgames.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.command.Matches.Match;
import wordgames.command.Matches.Miss;
import wordgames.command.SlotReader.Filling;

/**
 * A small grammar whose lines are whole commands and whose meanings are the constants of an enum: {@code give-up} is
 * {@code GIVE_UP}. Its slots are {@code <word>}, {@code <number>}, {@code <letters>} (A to Z, perhaps with spaces or
 * commas between) and {@code <text>}.
 */
public final class CommandTable<M extends Enum<M>> {
    /** What a line turned out to be. */
    public sealed interface Reading<M> {}

    /** A command, with what filled its slots, as typed. */
    public record Understood<M>(M meaning, List<String> arguments) implements Reading<M> {}

    /** A command's name with the wrong words after it, and how it is used: {@code /in LETTERS}. */
    public record Misused<M>(M meaning, String usage) implements Reading<M> {}

    /** No command, and the name of the one that it is a slip for, if any. */
    public record Unknown<M>(Optional<String> nearest) implements Reading<M> {}

    /** One row of help. */
    public record HelpLine(String usage, String help) {}

    private final Class<M> meanings;
    private final Grammar grammar;

    /** Reads a table in the {@link Notation}, and fails at once on a meaning that the enum lacks. */
    public CommandTable(Class<M> meanings, String table) {
        this.meanings = meanings;
        this.grammar = Grammar.parse(table);
        grammar.rules().forEach(this::meaning);
    }

    public Reading<M> read(String line) {
        Matches<String> matches = match(line);
        if (!matches.whole().isEmpty()) {
            Match<String> match = matches.whole().get(0);
            return new Understood<>(
                    meaning(match.rule()),
                    match.fillings().stream().map(Filling::value).toList());
        }
        Optional<GrammarLine> begun = matches.misses().stream()
                .map(Miss::rule)
                .findFirst()
                .or(() -> matches.found().stream().map(Match::rule).findFirst());
        if (begun.isPresent() && !line.isBlank()) {
            return new Misused<>(meaning(begun.get()), begun.get().pattern().usage());
        }
        String name = line.strip().split("\\s", 2)[0].toLowerCase(Locale.ROOT);
        return new Unknown<>(Spelling.nearest(name, completions("")).stream().findFirst());
    }

    /** The meaning of a line that is a whole command. */
    public Optional<M> meaningOf(String line) {
        return read(line) instanceof Understood<M> command ? Optional.of(command.meaning()) : Optional.empty();
    }

    /** The lines that have help, in the table's order. */
    public List<HelpLine> help() {
        return grammar.rules().stream()
                .filter(rule -> !rule.help().isEmpty())
                .map(rule -> new HelpLine(rule.pattern().usage(), rule.help()))
                .toList();
    }

    /** The words that may follow these, in the lines that have help. Any other line stays a secret. */
    public List<String> completions(String before) {
        List<GrammarLine> listed =
                grammar.rules().stream().filter(rule -> !rule.help().isEmpty()).toList();
        return new PatternMatcher<>(Tokens.of(before), CommandTable::fill)
                .match(listed).next().stream()
                        .filter(Pattern.Word.class::isInstance)
                        .map(Pattern::usage)
                        .toList();
    }

    private Matches<String> match(String line) {
        return grammar.match(Tokens.of(line), CommandTable::fill);
    }

    private M meaning(GrammarLine rule) {
        return Enum.valueOf(meanings, rule.meaning().toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    private static List<Filling<String>> fill(String type, Tokens rest) {
        return switch (type) {
            case "word" -> run(type, rest, 1, token -> token.kind() == Token.Kind.WORD);
            case "number" -> run(type, rest, 1, token -> token.kind() == Token.Kind.NUMBER);
            case "letters" -> run(type, rest, rest.size(), token -> token.text().matches("[a-z]+|,"));
            case "text" -> run(type, rest, rest.size(), token -> true);
            default -> throw new IllegalArgumentException("No such slot: <" + type + ">");
        };
    }

    /** Each run of up to {@code most} fitting tokens at the start. */
    private static List<Filling<String>> run(String type, Tokens rest, int most, Predicate<Token> fits) {
        List<Filling<String>> fillings = new ArrayList<>();
        for (int end = 1; end <= Math.min(most, rest.size()) && fits.test(rest.get(end - 1)); end++) {
            Tokens words = rest.between(0, end);
            fillings.add(new Filling<>(type, words, words.raw()));
        }
        return fillings;
    }
}
