package wordgames.dragon.dialogue.vocabulary;

import java.util.Set;
import java.util.stream.Collectors;
import wordgames.words.Line;
import wordgames.words.Lines;

/** Tells a real word that the game has no use for from a slip of the fingers, by the familiar words of Hangman's list. */
public final class EverydayEnglish {
    /** The list has no word shorter than this. */
    public static final int SHORTEST = 4;

    private static final Set<String> WORDS =
            Lines.builtIn("hangman.txt").stream().map(Line::text).collect(Collectors.toSet());

    private EverydayEnglish() {}

    public static boolean has(String word) {
        return WORDS.contains(word) || (word.endsWith("s") && WORDS.contains(word.substring(0, word.length() - 1)));
    }
}
