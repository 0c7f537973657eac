package wordgames.hangman;

import java.util.function.IntPredicate;

/**
 * All that the guesser knows. Letters are in lower case, and a set of places in the word is an {@code int} with bit 0
 * for the first letter, which is wide enough for the longest word.
 *
 * @param pattern the word with {@link #BLANK} for each letter not yet found
 * @param tried every letter guessed, in order
 */
public record Board(String pattern, String tried) {
    /** The number of misses that loses the game. The gallows, the messages and the solver all follow it. */
    public static final int MISS_LIMIT = 7;

    public static final char BLANK = '_';

    public static Board blank(int length) {
        return new Board(String.valueOf(BLANK).repeat(length), "");
    }

    /** Where a letter stands in a word or a pattern. */
    public static int placesOf(char letter, String word) {
        int places = 0;
        for (int place = 0; place < word.length(); place++) {
            if (word.charAt(place) == letter) {
                places |= 1 << place;
            }
        }
        return places;
    }

    /** This board once a new letter has been shown in these places; with none, it was a miss. */
    public Board after(char letter, int places) {
        char[] shown = pattern.toCharArray();
        for (int place = 0; place < shown.length; place++) {
            if ((places & 1 << place) != 0) {
                shown[place] = letter;
            }
        }
        return new Board(new String(shown), tried + letter);
    }

    public int length() {
        return pattern.length();
    }

    public boolean hasTried(char letter) {
        return tried.indexOf(letter) >= 0;
    }

    public String hits() {
        return triedThat(letter -> pattern.indexOf(letter) >= 0);
    }

    public String misses() {
        return triedThat(letter -> pattern.indexOf(letter) < 0);
    }

    /** How many more misses it takes to lose. */
    public int lives() {
        return MISS_LIMIT - misses().length();
    }

    public boolean isWon() {
        return pattern.indexOf(BLANK) < 0;
    }

    public boolean isOver() {
        return isWon() || lives() <= 0;
    }

    /** Whether a word would have given exactly this board. */
    public boolean fits(String word) {
        if (word.length() != length()) {
            return false;
        }
        for (int place = 0; place < length(); place++) {
            char letter = word.charAt(place);
            if (pattern.charAt(place) != (hasTried(letter) ? letter : BLANK)) {
                return false;
            }
        }
        return true;
    }

    private String triedThat(IntPredicate test) {
        StringBuilder letters = new StringBuilder();
        for (int turn = 0; turn < tried.length(); turn++) {
            if (test.test(tried.charAt(turn))) {
                letters.append(tried.charAt(turn));
            }
        }
        return letters.toString();
    }
}
