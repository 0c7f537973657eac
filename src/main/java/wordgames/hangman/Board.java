package wordgames.hangman;

import java.util.function.IntPredicate;

/**
 * All that the guesser knows. Letters are in lower case, and a set of places in the word is an {@code int} with bit 0
 * for the first letter, which is wide enough for the longest word.
 *
 * @param pattern the word with {@link #BLANK} for each letter not yet found
 * @param tried every letter guessed, in order, with {@link #WRONG_WORD} for each wrong guess at the whole word
 * @param missLimit the number of misses that loses the game; the gallows, the messages and the solver all follow it
 */
public record Board(String pattern, String tried, int missLimit) {
    public static final int USUAL_MISS_LIMIT = 7;

    /** With one for each letter of the alphabet, no guess at a letter can lose. */
    public static final int HIGHEST_MISS_LIMIT = 26;

    public static final char BLANK = '_';
    public static final char WRONG_WORD = '?';

    public Board(String pattern, String tried) {
        this(pattern, tried, USUAL_MISS_LIMIT);
    }

    public static Board blank(int length) {
        return blank(length, USUAL_MISS_LIMIT);
    }

    public static Board blank(int length, int missLimit) {
        return new Board(String.valueOf(BLANK).repeat(length), "", missLimit);
    }

    /** The board that these guesses at a word give. Refuses guesses that no game could have had. */
    public static Board of(String word, String tried, int missLimit) {
        Board board = blank(word.length(), missLimit);
        for (int turn = 0; turn < tried.length(); turn++) {
            char guess = tried.charAt(turn);
            boolean isNewLetter = guess >= 'a' && guess <= 'z' && !board.hasTried(guess);
            if (board.isOver() || (!isNewLetter && guess != WRONG_WORD)) {
                throw new IllegalArgumentException("Not the guesses of a game: " + tried);
            }
            board = board.after(guess, placesOf(guess, word));
        }
        return board;
    }

    /** The number itself, or an exception whose message is for the user. */
    public static int checkedMissLimit(int misses) {
        if (misses < 1 || misses > HIGHEST_MISS_LIMIT) {
            throw new IllegalArgumentException("give a number from 1 to " + HIGHEST_MISS_LIMIT);
        }
        return misses;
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
        return new Board(new String(shown), tried + letter, missLimit);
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
        return missLimit - misses().length();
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
