package wordgames.dragon.dialogue.parser;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.command.GrammarLine;
import wordgames.command.Pattern;
import wordgames.command.Spelling;
import wordgames.command.Token;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;

/** Respells mistyped words. An English word is no slip, unless it is very like the name of something in sight. */
record Slips(Vocabulary vocabulary, Scene scene) {
    private static final int SHORTEST = 3;
    private static final Set<String> TABLE_WORDS = Stream.concat(
                    GrammarTable.GRAMMAR.rules().stream().map(GrammarLine::pattern),
                    GrammarTable.GRAMMAR.definitions().values().stream())
            .flatMap(Pattern::leaves)
            .filter(Pattern.Word.class::isInstance)
            .map(Pattern::usage)
            .collect(Collectors.toSet());

    /** The list is wanted only after a slip, and is searched as the one string that it is read as. */
    private static final class English {
        static final String WORDS = WordFiles.read("english.txt");
    }

    static boolean isEnglish(String word) {
        return English.WORDS.contains("\n" + word.replaceFirst("'s$", "") + "\n");
    }

    /** Where the sentence has words that neither the table nor the world knows. */
    List<Integer> unknownIn(Tokens sentence) {
        return IntStream.range(0, sentence.size())
                .filter(at -> sentence.get(at).kind() == Token.Kind.WORD && !isKnown(sentence.from(at)))
                .boxed()
                .toList();
    }

    private boolean isKnown(Tokens rest) {
        String word = GrammarTable.plain(rest.between(0, 1)).get(0);
        return TABLE_WORDS.contains(rest.get(0).text())
                || vocabulary.knows(word)
                || GrammarTable.singulars(word).stream().anyMatch(vocabulary::knows);
    }

    /** What the word may have been meant for. A world's secret words and unseen things are never given away. */
    List<String> respellings(String word) {
        List<String> verbs = GrammarTable.stems(word, "gerund").stream()
                .filter(stem -> !vocabulary.verbsOpening(Tokens.of(stem)).isEmpty())
                .toList();
        if (!verbs.isEmpty()) {
            return verbs;
        }
        Set<String> known = new HashSet<>();
        scene.inSight()
                .forEach(thing -> known.addAll(vocabulary.name(thing.id()).words()));
        if (!isEnglish(word)) {
            known.addAll(TABLE_WORDS);
            scene.world().things().stream()
                    .filter(thing -> ThingKind.SEEN.includes(thing, scene))
                    .forEach(thing -> known.addAll(vocabulary.name(thing.id()).words()));
            scene.world().rooms().stream()
                    .filter(room -> scene.state().of(room.id()).visited())
                    .forEach(room -> known.addAll(vocabulary.name(room.id()).words()));
        }
        return word.length() < SHORTEST ? List.of() : Spelling.nearest(word, known);
    }
}
