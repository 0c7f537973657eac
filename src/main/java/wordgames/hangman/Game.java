package wordgames.hangman;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One game, seen from the side that hides the word. That side holds some words, and answers each guess in the way that
 * suits it best while staying true of at least one. Holding a single word, it has no choice: that is ordinary Hangman.
 */
public final class Game {
    /** Hang the guesser if possible; otherwise keep the most words, and then give away the fewest letters. */
    private static final Comparator<Candidates> WORST_FOR_THE_GUESSER = Comparator.comparing(
                    (Candidates family) -> family.board().lives() == 0)
            .thenComparingInt(Candidates::size)
            .thenComparingInt(family ->
                    Integer.bitCount(Board.placesOf(Board.BLANK, family.board().pattern())));

    private final Candidates held;

    private Game(Candidates held) {
        this.held = held;
    }

    /** An ordinary game. The word is in lower case. */
    public static Game hiding(String word) {
        return evil(word.length(), List.of(word));
    }

    /** A game against an opponent who holds every word of this length. There must be one. */
    public static Game evil(int length, List<String> words) {
        return new Game(Candidates.on(Board.blank(length), words));
    }

    public Board board() {
        return held.board();
    }

    /** The hidden word, or one that an evil opponent could claim to have had all along. */
    public String word() {
        return held.words().get(0);
    }

    /** The game after a letter from a to z. A repeated letter, or one that comes after the end, changes nothing. */
    public Game guess(char letter) {
        if (board().isOver() || board().hasTried(letter)) {
            return this;
        }
        return new Game(Collections.max(held.split(letter), WORST_FOR_THE_GUESSER));
    }
}
