package wordgames.hangman.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import wordgames.hangman.Board;
import wordgames.hangman.Candidates;

/** A way of choosing letters when the hidden word is known to be in a list. It depends on nothing but its argument. */
public interface Strategy {
    /** The next letter to try. There must be a candidate, and a blank on the board. */
    char choose(Candidates candidates);

    /**
     * The letters tried against each word until the board is {@code finished}. Words that have had the same answers
     * so far share a choice, so this costs far less than a game for each.
     */
    default Map<String, String> playAll(List<String> words, Predicate<Board> finished) {
        Map<String, String> tried = new HashMap<>();
        words.stream()
                .map(String::length)
                .distinct()
                .forEach(length -> playOut(Candidates.on(Board.blank(length), words), finished, tried));
        return tried;
    }

    private void playOut(Candidates candidates, Predicate<Board> finished, Map<String, String> tried) {
        if (finished.test(candidates.board())) {
            candidates
                    .words()
                    .forEach(word -> tried.put(word, candidates.board().tried()));
        } else {
            candidates.split(choose(candidates)).forEach(family -> playOut(family, finished, tried));
        }
    }
}
