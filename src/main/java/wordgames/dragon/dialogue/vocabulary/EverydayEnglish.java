package wordgames.dragon.dialogue.vocabulary;

import java.util.HashSet;
import java.util.Set;
import wordgames.words.WordList;

/** Tells a real word that the game has no use for from a slip of the fingers, by the familiar words of Hangman's list. */
public final class EverydayEnglish {
    /** The list has no word shorter than this. */
    public static final int SHORTEST = 4;

    private static final Set<String> WORDS =
            new HashSet<>(WordList.builtIn("hangman.txt").words());

    private EverydayEnglish() {}

    public static boolean has(String word) {
        return WORDS.contains(word) || (word.endsWith("s") && WORDS.contains(word.substring(0, word.length() - 1)));
    }
}
