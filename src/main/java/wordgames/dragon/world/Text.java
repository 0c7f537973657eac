package wordgames.dragon.world;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An author's prose, which may depend on how the game stands. */
public sealed interface Text {
    /** What stands for text that the author left out. */
    static Text none() {
        return Plain.EMPTY;
    }

    /** What a text may ask about the game in which it is told. */
    interface Facts {
        boolean holds(List<Condition> conditions);

        int count(String counter);

        /** The option that the seed chose. */
        String secret(String name);
    }

    String tell(Facts facts);

    /** Each of its stretches of words, whether or not a given game would tell it. */
    Stream<String> wordings();

    default String allWordings() {
        return wordings().collect(Collectors.joining(" "));
    }

    default boolean isEmpty() {
        return this instanceof Plain plain && plain.words().isEmpty();
    }

    record Plain(String words) implements Text {
        private static final Plain EMPTY = new Plain("");

        @Override
        public String tell(Facts facts) {
            return words;
        }

        @Override
        public Stream<String> wordings() {
            return Stream.of(words);
        }
    }

    /** Parts told one after another. Those that come to nothing leave no gap. */
    record Joined(List<Text> parts, String gap) implements Text {
        @Override
        public String tell(Facts facts) {
            return parts.stream()
                    .map(part -> part.tell(facts))
                    .filter(words -> !words.isEmpty())
                    .collect(Collectors.joining(gap));
        }

        @Override
        public Stream<String> wordings() {
            return parts.stream().flatMap(Text::wordings);
        }
    }

    record Conditional(List<Condition> conditions, Text text, Text otherwise) implements Text {
        @Override
        public String tell(Facts facts) {
            return (facts.holds(conditions) ? text : otherwise).tell(facts);
        }

        @Override
        public Stream<String> wordings() {
            return Stream.concat(text.wordings(), otherwise.wordings());
        }
    }

    record CounterValue(String counter) implements Text {
        @Override
        public String tell(Facts facts) {
            return Integer.toString(facts.count(counter));
        }

        @Override
        public Stream<String> wordings() {
            return Stream.empty();
        }
    }

    record SecretPart(String secret, Map<String, Text> byOption, boolean capital) implements Text {
        @Override
        public String tell(Facts facts) {
            String words = byOption.getOrDefault(facts.secret(secret), none()).tell(facts);
            return capital && !words.isEmpty() ? Character.toUpperCase(words.charAt(0)) + words.substring(1) : words;
        }

        @Override
        public Stream<String> wordings() {
            return byOption.values().stream().flatMap(Text::wordings);
        }
    }
}
