package wordgames.dragon.planner;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.Trimmer;
import wordgames.dragon.state.GameState;

/** Makes plans out of bare moves, and shortens them. */
final class Plans {
    private Plans() {}

    /** Each move but a walk is an errand of its own. */
    static List<Hint> of(Rules rules, GameState start, List<Move> moves) {
        List<Hint> plan = new ArrayList<>();
        GameState state = start;
        for (Move move : moves) {
            plan.add(new Hint(state, move, Nudges.about(move, state)));
            state = ((Outcome.Done) rules.play(state, move)).state();
        }
        return aimed(plan, at -> plan.get(at).next() instanceof Move.Go);
    }

    /** The plan without any of its leading moves that could be left out. */
    static List<Hint> trimmed(Rules rules, List<Hint> plan, int leading) {
        List<Trimmer.Played<Hint>> kept = new Trimmer<>(rules, Hint::next, GameState::isWon)
                .trim(plan.get(0).state(), plan, leading)
                .orElseThrow();
        return aimed(
                kept.stream()
                        .map(each -> new Hint(
                                each.before(), each.item().next(), each.item().nudges()))
                        .toList(),
                at -> !kept.get(at).item().endsErrand());
    }

    /** Points each move that only leads up to something at the end of its errand. */
    static List<Hint> aimed(List<Hint> plan, IntPredicate onlyLeadsUp) {
        List<Hint> aimed = new ArrayList<>(plan);
        for (int at = plan.size() - 2; at >= 0; at--) {
            if (onlyLeadsUp.test(at)) {
                aimed.set(at, plan.get(at).leadingTo(aimed.get(at + 1)));
            }
        }
        return List.copyOf(aimed);
    }
}
