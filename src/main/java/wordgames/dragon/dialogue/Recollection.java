package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.world.Direction;

/** What the story has told the player lately, so that a question about it can be answered in its own words. */
final class Recollection {
    private static final int PASSAGES = 200;
    private static final int SENTENCES = 5;
    private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\bM[rs]{1,2}\\.)(?<=[.!?]\"?)\\s+(?=\"?[A-Z])");

    /** Latest first. */
    private final Deque<String> told = new ArrayDeque<>();

    void add(String passage) {
        told.remove(passage);
        told.push(passage);
        if (told.size() > PASSAGES) {
            told.removeLast();
        }
    }

    void clear() {
        told.clear();
    }

    /** The sentence that has most of these words, and at least half, with the few after it. */
    Optional<String> about(List<String> keywords, Scene scene) {
        return Stream.of(
                        told.stream(),
                        Stream.of(scene.rules()
                                        .mapping()
                                        .describeRoom(
                                                scene.state(), scene.state().here()))
                                .filter(any -> scene.isLit()),
                        Stream.of(scene.state().say(scene.world().cover().intro())))
                .flatMap(passages -> passages)
                .flatMap(Recollection::sentences)
                .filter(sentence -> 2 * shared(sentence.opening(), keywords) >= Math.max(1, keywords.size()))
                .max(Comparator.comparingLong(sentence -> shared(sentence.opening(), keywords)))
                .map(sentence ->
                        "You recall this much: " + quoted(sentence.inFull().replace("\"", "")));
    }

    private record Excerpt(String opening, String inFull) {}

    private static Stream<Excerpt> sentences(String passage) {
        List<String> all = SENTENCE_END.splitAsStream(passage).toList();
        return IntStream.range(0, all.size())
                .mapToObj(at -> new Excerpt(
                        all.get(at), String.join(" ", all.subList(at, Math.min(all.size(), at + SENTENCES)))));
    }

    private static long shared(String sentence, List<String> keywords) {
        List<String> words = Tokens.of(sentence).texts();
        return keywords.stream()
                .filter(word -> words.contains(word)
                        || words.contains(word + "s")
                        || words.contains(word.replaceFirst("s$", "")))
                .count();
    }

    /** The latest speech that names the place and says which way to go. */
    Optional<String> directionsTo(List<String> place) {
        return told.stream()
                .filter(passage -> passage.startsWith("\"") && directs(passage, place))
                .findFirst()
                .map(speech -> "You were told: " + speech);
    }

    private static boolean directs(String speech, List<String> place) {
        List<String> words = Tokens.of(speech).texts();
        return !place.isEmpty()
                && shared(speech, place) == place.size()
                && Stream.of(Direction.values()).anyMatch(direction -> words.contains(direction.word()));
    }
}
