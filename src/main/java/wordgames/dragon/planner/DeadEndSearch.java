package wordgames.dragon.planner;

import java.util.List;
import java.util.function.Predicate;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.BreadthFirst;
import wordgames.dragon.search.BreadthFirst.Next;
import wordgames.dragon.search.Budget;
import wordgames.dragon.search.Detours;
import wordgames.dragon.search.StateGraph;
import wordgames.dragon.search.StateSpace;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.survey.TurnChange;

/**
 * Looks for dead ends. A small world is searched whole. In a larger one it looks near the start, and then tries each move
 * once from along the way to a win.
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
    private final DeadEndLog log;

    public DeadEndSearch(Rules rules, Budget budget) {
        this.rules = rules;
        this.budget = budget;
        this.log = new DeadEndLog(rules);
    }

    /** @param games new games that can be won, of which there is at least one */
    public Result search(List<GameState> games) {
        GameState first = games.get(0);
        StateSpace space = new StateSpace(rules, first, StateSpace.Play.CARELESS);
        StateGraph graph = new StateGraph(space);
        int whole = 0;
        while (whole < games.size() && graph.explore(games.get(whole), budget.share(50))) {
            whole++;
        }
        if (whole == 0) {
            searchInPart(first, space, graph);
        } else if (graph.hasLostStates()) {
            List<GameState> searched = games.subList(0, Math.min(games.size(), whole + 1));
            searched.forEach(game -> approach(game, space, graph::isLost, 1, budget));
            if (log.isEmpty()) {
                searched.forEach(game -> approach(game, space, graph::isLost, Planner.TRIES, budget));
            }
        }
        return new Result(log.deadEnds(), graph.states(), whole, log.isEmpty() && graph.hasLostStates());
    }

    private void searchInPart(GameState game, StateSpace careless, StateGraph carelessGraph) {
        StateSpace careful = new StateSpace(rules, game, StateSpace.Play.CAREFUL);
        StateGraph carefulGraph = new StateGraph(careful);
        carefulGraph.explore(game, budget.share(30));
        if (carefulGraph.hasLostStates()) {
            approach(game, careful, carefulGraph::isLost, 1, budget.share(30));
        }
        Budget nearStart = budget.share(25);
        BreadthFirst.search(careless, game, 1, nearStart, (before, move, after) -> {
            if (carelessGraph.isLost(after.state()) || isRuinous(before, after.state(), nearStart)) {
                log.note(game, before, move, after, state -> Survey.ruinOf(state).isPresent());
                return Next.TURN_BACK;
            }
            return Next.GO_ON;
        });
        if (new Planner(rules).judge(game) instanceof Verdict.Winnable winnable) {
            StateSpace forgetful = new StateSpace(rules, game, StateSpace.Play.FORGETFUL);
            List<Move> plan = winnable.plan().stream().map(Hint::next).toList();
            new Detours(forgetful, budget).search(game, plan, (before, move, after) -> {
                if (isRuinous(before, after.state(), budget)) {
                    log.note(game, before, move, after, state -> Survey.ruinOf(state).isPresent());
                    return Next.TURN_BACK;
                }
                return Next.GO_ON;
            });
        }
    }

    /** Finds the real commands that lead into the states that are known to be lost. */
    private void approach(GameState game, StateSpace space, Predicate<GameState> isLost, int tries, Budget share) {
        BreadthFirst.search(space, game, tries, share, (before, move, after) -> {
            if (after.state().isWon() || !isLost.test(after.state())) {
                return Next.GO_ON;
            }
            log.note(game, before, move, after, isLost);
            return Next.TURN_BACK;
        });
    }

    private static boolean isRuinous(GameState before, GameState after, Budget budget) {
        if (after.isOver() || new TurnChange(before, after).isHarmless()) {
            return false;
        }
        budget.spend(Budget.SURVEY);
        return Survey.ruinOf(after).isPresent();
    }
}
