package wordgames.jotto.solver;

import java.util.List;
import wordgames.Dice;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.words.Level;

/** The computer as a guesser of the player's word. */
@FunctionalInterface
public interface Opponent {
    /** How many of the latest hints the easy opponent bears in mind. */
    int SHORT_MEMORY = 3;

    /** One of the list's words, given that at least one fits all the turns. */
    Word guess(Solver solver, List<Turn> turns);

    static Opponent strongest() {
        return (solver, turns) -> solver.guess(solver.possible(turns));
    }

    static Opponent of(Level strength, Dice dice) {
        return switch (strength) {
            case EASY -> (solver, turns) -> dice.pick(fittingTheLatest(solver, turns));
            case NORMAL -> (solver, turns) -> dice.pick(solver.possible(turns));
            case HARD -> strongest();
        };
    }

    private static List<Word> fittingTheLatest(Solver solver, List<Turn> turns) {
        List<Word> tried = turns.stream().map(Turn::guess).toList();
        return solver.possible(turns.subList(Math.max(0, turns.size() - SHORT_MEMORY), turns.size())).stream()
                .filter(word -> !tried.contains(word))
                .toList();
    }
}
