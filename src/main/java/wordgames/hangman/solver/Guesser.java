package wordgames.hangman.solver;

import java.util.List;
import wordgames.hangman.Board;
import wordgames.hangman.Candidates;

/** The computer guessing a person's word, which need not be one that it knows. */
public final class Guesser {
    /**
     * A letter to try.
     *
     * @param candidates how many words of the list fit the board; with none, the letter is only a hunch
     */
    public record Guess(char letter, int candidates) {}

    private final Strategy strategy = new Lookahead();
    private final List<String> words;

    public Guesser(List<String> words) {
        this.words = words;
    }

    /** The board must have a letter left to try. */
    public Guess guess(Board board) {
        Candidates candidates = Candidates.on(board, words);
        char letter = candidates.size() > 0 ? strategy.choose(candidates) : SpellingModel.choose(board, words);
        return new Guess(letter, candidates.size());
    }
}
