package wordgames.dragon.planner;

import java.util.List;
import java.util.function.Predicate;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.BreadthFirst;
import wordgames.dragon.search.BreadthFirst.Next;
import wordgames.dragon.search.BreadthFirst.Watcher;
import wordgames.dragon.search.Budget;
import wordgames.dragon.search.Detours;
import wordgames.dragon.search.StateGraph;
import wordgames.dragon.search.StateSpace;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.survey.TurnChange;

/**
 * Looks for dead ends. A small world is searched whole. In a larger one it tries each move once from along the way to a
 * win, and looks near the start.
 */
public final class DeadEndSearch {
    /**
     * What was found, the shortest way into each dead end first.
     *
     * @param gamesSeenWhole in how many of the games, from the first on, every state was seen
     * @param someUnreached whether a dead end is known that no plain commands were found to reach
     */
    public record Result(List<DeadEnd> deadEnds, long states, int gamesSeenWhole, boolean someUnreached) {}

    private final Rules rules;
    private final Budget budget;

    public DeadEndSearch(Rules rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
    }

    /** Takes one or more new games that can be won. */
    public Result search(List<GameState> games) {
        GameState first = games.get(0);
        // Detours go first: in a small world they soon run out, and leave the budget to the search that can finish.
        DeadEndLog partial = new DeadEndLog(rules);
        takeDetours(first, partial, budget.share(75));
        StateSpace space = new StateSpace(rules, first, StateSpace.Play.CARELESS);
        StateGraph graph = new StateGraph(space);
        int whole = 0;
        while (whole < games.size() && graph.explore(games.get(whole), budget.share(60))) {
            whole++;
        }
        DeadEndLog log = whole == 0 ? partial : new DeadEndLog(rules);
        if (whole == 0) {
            searchCarefulPlay(first, log);
            BreadthFirst.search(
                    space, first, 1, budget, watch(first, graph::isLost, log).orElse(surveying(first, log, budget)));
        }
        List<GameState> searched = games.subList(0, Math.min(games.size(), whole + 1));
        for (int tries : List.of(1, Planner.TRIES)) {
            if (whole > 0 && log.isEmpty() && graph.hasLostStates()) {
                searched.forEach(
                        game -> BreadthFirst.search(space, game, tries, budget, watch(game, graph::isLost, log)));
            }
        }
        return new Result(log.deadEnds(), graph.states(), whole, log.isEmpty() && graph.hasLostStates());
    }

    private void takeDetours(GameState game, DeadEndLog log, Budget share) {
        if (new Planner(rules).judge(game) instanceof Verdict.Winnable winnable) {
            List<Move> plan = winnable.plan().stream().map(Hint::next).toList();
            new Detours(new StateSpace(rules, game, StateSpace.Play.FORGETFUL), share)
                    .search(game, plan, surveying(game, log, share));
        }
    }

    /** A player who never puts anything down for nothing has far fewer states, and may still go wrong. */
    private void searchCarefulPlay(GameState game, DeadEndLog log) {
        StateSpace space = new StateSpace(rules, game, StateSpace.Play.CAREFUL);
        StateGraph graph = new StateGraph(space);
        graph.explore(game, budget.share(40));
        if (graph.hasLostStates()) {
            BreadthFirst.search(space, game, 1, budget.share(50), watch(game, graph::isLost, log));
        }
    }

    /** Notes each move into a state that is known to be lost. */
    private static Watcher watch(GameState game, Predicate<GameState> isLost, DeadEndLog log) {
        return (before, move, after) -> {
            if (after.state().isOver() || !isLost.test(after.state())) {
                return Next.GO_ON;
            }
            log.note(game, before, move, after, isLost);
            return Next.TURN_BACK;
        };
    }

    /** Asks a survey about each move that may have lost something. */
    private static Watcher surveying(GameState game, DeadEndLog log, Budget share) {
        Watcher watcher = watch(game, state -> Survey.ruinOf(state).isPresent(), log);
        return (before, move, after) -> {
            if (new TurnChange(before, after.state()).isHarmless()) {
                return Next.GO_ON;
            }
            share.spend(Budget.SURVEY);
            return watcher.see(before, move, after);
        };
    }
}
