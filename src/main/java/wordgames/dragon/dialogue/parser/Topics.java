package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;

/** Chooses among a creature's topics. */
record Topics(Scene scene, Monster creature) {
    private static final int EXACT = 1000;
    private static final int CONTAINED = 100;

    /**
     * The subject, as the world spells it, that best fits the words: one that is just what was said, else the longest
     * that was said among other words, else one that holds all that was said. The last is too loose to set anything off.
     */
    Optional<String> bestFor(Tokens text) {
        List<String> said = significant(text);
        String best = null;
        int bestScore = 0;
        for (Action topic : live().toList()) {
            for (String subject : topic.words()) {
                List<String> words = significant(Tokens.of(subject));
                int score = 0;
                if (holds(said, words)) {
                    score = (said.size() == words.size() ? EXACT : CONTAINED) + words.size();
                } else if (!topic.changesAnything() && holds(words, GrammarTable.keywords(text))) {
                    score = CONTAINED - words.size();
                }
                if (score > bestScore) {
                    best = subject;
                    bestScore = score;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** The subjects that the creature's opening speech mentions. */
    List<String> advertised() {
        List<String> speech = live().filter(topic -> topic.words().isEmpty())
                .limit(1)
                .flatMap(opening ->
                        significant(Tokens.of(scene.state().say(opening.script().message()))).stream())
                .toList();
        return live().flatMap(topic -> topic.words().stream()
                        .filter(subject -> holds(speech, significant(Tokens.of(subject))))
                        .limit(1))
                .distinct()
                .toList();
    }

    /** The topics on which the creature would have something to say just now. */
    private Stream<Action> live() {
        GameState state = scene.state();
        return creature.topics().stream()
                .filter(topic -> state.includes(topic.script()))
                .filter(topic -> state.story().isSpent(topic)
                        ? !topic.again().isEmpty()
                        : state.holds(topic.script().conditions())
                                || !topic.otherwise().isEmpty());
    }

    /** The words without marks or articles. */
    static List<String> significant(Tokens text) {
        List<String> words = GrammarTable.plain(text).stream()
                .filter(word -> Character.isLetterOrDigit(word.codePointAt(0)))
                .toList();
        List<String> bare = words.stream()
                .filter(word -> !GrammarTable.words("determiner").contains(word))
                .toList();
        return bare.isEmpty() ? words : bare;
    }

    static boolean holds(List<String> words, List<String> phrase) {
        return !phrase.isEmpty()
                && IntStream.rangeClosed(0, words.size() - phrase.size())
                        .anyMatch(start -> IntStream.range(0, phrase.size())
                                .allMatch(at -> GrammarTable.isSameWord(words.get(start + at), phrase.get(at))));
    }
}
