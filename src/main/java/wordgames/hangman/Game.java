package wordgames.hangman;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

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
    private final List<String> wrongWords;

    private Game(Candidates held, List<String> wrongWords) {
        this.held = held;
        this.wrongWords = wrongWords;
    }

    /** An ordinary game. The word is in lower case. */
    public static Game hiding(String word) {
        return on(Board.blank(word.length()), List.of(word), List.of());
    }

    /** A game at any stage, against an opponent who holds those of the words that are still possible. One must be. */
    public static Game on(Board board, List<String> words, List<String> wrongWords) {
        return new Game(
                Candidates.on(
                        board,
                        words.stream()
                                .filter(word -> !wrongWords.contains(word))
                                .toList()),
                wrongWords);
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
        return new Game(Collections.max(held.split(letter), WORST_FOR_THE_GUESSER), wrongWords);
    }

    /** The game after a try at the whole word. It wins if no other word is left to claim, and is otherwise a miss. */
    public Game guessWord(String guess) {
        if (board().isOver() || wrongWords.contains(guess)) {
            return this;
        } else if (held.words().stream().allMatch(guess::equals)) {
            Game solved = this;
            while (!solved.board().isWon()) {
                solved = solved.withLetterShown();
            }
            return solved;
        }
        return on(
                board().after(Board.WRONG_WORD, 0),
                held.words(),
                Stream.concat(wrongWords.stream(), Stream.of(guess)).toList());
    }

    /** The game once the first letter still hidden has been given away. It must not be over. */
    public Game withLetterShown() {
        char letter = word().charAt(board().pattern().indexOf(Board.BLANK));
        return on(board().after(letter, Board.placesOf(letter, word())), held.words(), wrongWords);
    }

    /** The whole words that have been tried in vain. */
    public List<String> wrongWords() {
        return wrongWords;
    }
}
