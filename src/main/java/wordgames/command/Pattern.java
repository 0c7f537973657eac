package wordgames.command;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The left side of a grammar line, or a part of it. {@link Notation} tells how each kind is written. */
public sealed interface Pattern {
    /** The pattern as help shows it: the first of every choice, and slots in capitals. */
    String usage();

    /** Every word and slot in the pattern. */
    Stream<Pattern> leaves();

    /** A word as written, and the tokens that it scans to: {@code /help} is two. */
    record Word(String usage, List<String> tokens) implements Pattern {
        public static Word of(String written) {
            return new Word(written, Tokens.of(written).texts());
        }

        @Override
        public Stream<Pattern> leaves() {
            return Stream.of(this);
        }
    }

    /** A gap that the game's {@link SlotReader} fills. */
    record Slot(String type) implements Pattern {
        @Override
        public String usage() {
            return type.toUpperCase(Locale.ROOT);
        }

        @Override
        public Stream<Pattern> leaves() {
            return Stream.of(this);
        }
    }

    record Sequence(List<Pattern> parts) implements Pattern {
        @Override
        public String usage() {
            return parts.stream().map(Pattern::usage).collect(Collectors.joining(" "));
        }

        @Override
        public Stream<Pattern> leaves() {
            return parts.stream().flatMap(Pattern::leaves);
        }
    }

    record Choice(List<Pattern> options) implements Pattern {
        @Override
        public String usage() {
            return options.get(0).usage();
        }

        @Override
        public Stream<Pattern> leaves() {
            return options.stream().flatMap(Pattern::leaves);
        }
    }

    record Omissible(Pattern part) implements Pattern {
        @Override
        public String usage() {
            return "[" + part.usage() + "]";
        }

        @Override
        public Stream<Pattern> leaves() {
            return part.leaves();
        }
    }
}
