package wordgames.jotto.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;

/** Judges a game turn by turn, keeping what the player chose apart from what the secret happened to be. */
public final class Coach {
    /**
     * The verdict on one turn.
     *
     * @param before the words possible before it
     * @param after the words possible after it, the secret among them
     * @param advice what the solver would have played
     * @param skill 0 to 100: the guess's expected progress as a share of the advice's; the secret plays no part in it
     * @param luck 0 to 100: the share of possible secrets that would have left more to do, ties counting half
     */
    public record Verdict(Turn turn, int before, int after, Word advice, int skill, int luck) {}

    private final Solver solver;

    public Coach(Solver solver) {
        this.solver = solver;
    }

    /** The turns must be true answers about a word of the solver's list. */
    public List<Verdict> review(List<Turn> turns) {
        List<Verdict> verdicts = new ArrayList<>();
        List<Word> possible = solver.possible(List.of());
        for (Turn turn : turns) {
            List<Word> after = possible.stream().filter(turn::fits).toList();
            Word advice = solver.guess(possible);
            int skill = skill(turn.guess(), advice, possible);
            verdicts.add(new Verdict(turn, possible.size(), after.size(), advice, skill, luck(turn, possible)));
            possible = after;
        }
        return verdicts;
    }

    private static int skill(Word guess, Word advice, List<Word> possible) {
        return (int) Math.min(100, 100 * progress(guess, possible) / progress(advice, possible));
    }

    /** How far the guess lowers the estimate of the work that remains. */
    private static long progress(Word guess, List<Word> possible) {
        long remaining = Solver.byAnswer(guess, possible).entrySet().stream()
                .mapToLong(answer -> Estimate.forPileOf(toSearch(answer)))
                .sum();
        return Estimate.forPileOf(possible.size()) - remaining;
    }

    private static int luck(Turn turn, List<Word> possible) {
        int left = turn.right() ? 0 : (int) possible.stream().filter(turn::fits).count();
        long halves = 0;
        for (Map.Entry<Turn, List<Word>> answer :
                Solver.byAnswer(turn.guess(), possible).entrySet()) {
            halves += (1L + Integer.signum(toSearch(answer) - left))
                    * answer.getValue().size();
        }
        return Math.round(50f * halves / possible.size());
    }

    private static int toSearch(Map.Entry<Turn, List<Word>> answer) {
        return answer.getKey().right() ? 0 : answer.getValue().size();
    }
}
