package wordgames.dragon.authoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;

/** Everything that is worth telling an author about a world that the reader has accepted. */
final class Inspection {
    private static final int GAMES_FOLLOWED = 3;

    private Inspection() {}

    /** The gravest come last, where they stay in view. */
    static List<Finding> of(Rules rules) {
        List<Finding> findings = new ArrayList<>(UnreachableParts.findings(rules));
        findings.addAll(DeadScripts.findings(rules.world()));
        LongStream.rangeClosed(1, GAMES_FOLLOWED)
                .parallel()
                .mapToObj(seed -> Pitfalls.along(milestones(rules, rules.newGame(seed)), rules))
                .forEachOrdered(findings::addAll);
        findings.addAll(new UnexaminableNouns(rules.world()).findings());
        return findings.stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::severity).reversed())
                .toList();
    }

    /** The start and, if the game can be won, each point on the way at which more may have become possible. */
    private static List<GameState> milestones(Rules rules, GameState start) {
        List<GameState> milestones = new ArrayList<>(List.of(start));
        if (new Planner(rules).judge(start) instanceof Verdict.Winnable winnable) {
            List<Hint> plan = winnable.plan();
            for (int at = 1; at < plan.size(); at++) {
                Hint before = plan.get(at - 1);
                GameState state = plan.get(at).state();
                if (!(before.next() instanceof Move.Go)
                        || !before.state().story().spent().equals(state.story().spent())) {
                    milestones.add(state);
                }
            }
        }
        return milestones;
    }
}
