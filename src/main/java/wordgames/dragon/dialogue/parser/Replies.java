package wordgames.dragon.dialogue.parser;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Noun;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.world.Thing;

/** The table of stock replies, {@code replies.txt}, which describes its own format. */
final class Replies {
    private static final String ANY_VERB = "anything";
    private static final String ARGUMENT = "\\{1}";
    private static final Map<String, Map<String, String>> BY_VERB = parse(WordFiles.read("replies.txt"));

    private Replies() {}

    private static Map<String, Map<String, String>> parse(String table) {
        Map<String, Map<String, String>> byVerb = new HashMap<>();
        Map<String, String> entries = new LinkedHashMap<>();
        for (String line : table.lines().toList()) {
            if (line.startsWith("[")) {
                entries = new LinkedHashMap<>();
                byVerb.put(line.substring(1, line.length() - 1), entries);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                String[] entry = line.split(": ", 2);
                entries.put(entry[0], entry[1]);
            }
        }
        return byVerb;
    }

    /** One of the parser's own sentences. */
    static String message(String key, String words) {
        return fill(entry("parser", key).orElseThrow(), Noun.phrase("", false), words);
    }

    static String message(String key) {
        return message(key, "");
    }

    static Optional<String> entry(String verb, String key) {
        return Optional.ofNullable(BY_VERB.getOrDefault(verb, Map.of()).get(key));
    }

    /** The verb's own entry, or else the one that serves for any verb. */
    static String entryOrGeneral(String verb, String key) {
        return entry(verb, key).or(() -> entry(ANY_VERB, key)).orElseThrow();
    }

    /** The verb's first reply for a kind that the thing is of. */
    static Optional<String> about(String verb, Thing thing, Scene scene) {
        return BY_VERB.getOrDefault(verb, Map.of()).entrySet().stream()
                .filter(entry -> ThingKind.named(entry.getKey())
                        .filter(kind -> kind.includes(thing, scene))
                        .isPresent())
                .map(Map.Entry::getValue)
                .findFirst();
    }

    static String general(Thing thing, Scene scene) {
        return about(ANY_VERB, thing, scene).orElseThrow();
    }

    /** The verb that a reply hands over to, if it is no sentence. */
    static Optional<String> redirection(String reply) {
        return reply.startsWith("> ") || isOffer(reply) ? Optional.of(reply.substring(2)) : Optional.empty();
    }

    static boolean isOffer(String reply) {
        return reply.startsWith("? ");
    }

    /** The words go in last, so that nothing a player typed is read as part of the template. */
    static String fill(String template, Noun noun, String words) {
        return Stream.of(template.split(ARGUMENT, -1)).map(noun::fill).collect(Collectors.joining(words));
    }
}
