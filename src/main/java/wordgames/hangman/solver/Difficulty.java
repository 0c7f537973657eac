package wordgames.hangman.solver;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import wordgames.hangman.Board;

/**
 * Measures a word by the misses that it costs two guessers with endless lives: one who knows the whole list, and one
 * who knows only which letters are common. A person plays somewhere between the two.
 */
public final class Difficulty {
    /** The guesser without a list misses several times as often, and would otherwise drown the other out. */
    private static final int WEIGHT_OF_AN_INFORMED_MISS = 3;

    private record Measured<T>(T entry, String word, int difficulty) {}

    private Difficulty() {}

    public static <T> List<T> easiestFirst(List<T> entries, Function<T, String> letters) {
        List<String> words = entries.stream().map(letters).toList();
        Map<String, String> informed = new CommonestLetter().playAll(words, Board::isWon);
        List<Character> byFrequency = CommonestLetter.ranked(words, "");
        return entries.stream()
                .map(entry -> {
                    String word = letters.apply(entry);
                    int difficulty =
                            WEIGHT_OF_AN_INFORMED_MISS * misses(word, Objects.requireNonNull(informed.get(word)))
                                    + misses(word, recited(word, byFrequency));
                    return new Measured<>(entry, word, difficulty);
                })
                .sorted(Comparator.<Measured<T>>comparingInt(Measured::difficulty)
                        .thenComparing(Measured::word))
                .map(Measured::entry)
                .toList();
    }

    /** The letters in their fixed order, as far as the last one that the word needs. */
    private static String recited(String word, List<Character> byFrequency) {
        int last = word.chars()
                .map(letter -> byFrequency.indexOf((char) letter))
                .max()
                .orElseThrow();
        StringBuilder tried = new StringBuilder();
        byFrequency.subList(0, last + 1).forEach(tried::append);
        return tried.toString();
    }

    private static int misses(String word, String tried) {
        return new Board(word, tried).misses().length();
    }
}
