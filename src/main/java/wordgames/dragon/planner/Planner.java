package wordgames.dragon.planner;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.BreadthFirst;
import wordgames.dragon.search.BreadthFirst.Next;
import wordgames.dragon.search.Budget;
import wordgames.dragon.search.StateGraph;
import wordgames.dragon.search.StateSpace;
import wordgames.dragon.search.Trail;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Survey;

/**
 * Judges whether a game can be won, and plans the rest of it. It keeps its last plan, so that a player who follows the
 * hints is led steadily to a win.
 */
public final class Planner {
    /** What a search may take while a player waits, before it is scaled to the world: about half a second. */
    private static final int TURNS_IN_PLAY = 60_000;

    /** How often a state is tried again with other dice, where a win takes luck. */
    static final int TRIES = 40;

    private static final int MOVES_IN_VIEW = 16;

    private final Rules rules;
    private final long turns;
    private List<Hint> lastPlan = List.of();

    public Planner(Rules rules) {
        this(rules, Budget.scaled(TURNS_IN_PLAY, rules.world()));
    }

    /** A planner that may play so many turns in searching move by move, when errands have led nowhere. */
    public Planner(Rules rules, long turns) {
        this.rules = rules;
        this.turns = turns;
    }

    /** As {@link #judge}, but the plan has no move that could be left out. */
    public Verdict solve(GameState state) {
        return trimmed(state, Integer.MAX_VALUE);
    }

    /** As {@link #solve}, but sooner: the later moves of the plan are weighed only when the player comes to them. */
    public Verdict advise(GameState state) {
        List<Hint> rest = restOfLastPlan(state);
        boolean isWeighed = !rest.isEmpty() && lastPlan.size() - rest.size() < MOVES_IN_VIEW / 2;
        return isWeighed ? new Verdict.Winnable(rest) : trimmed(state, MOVES_IN_VIEW);
    }

    private Verdict trimmed(GameState state, int leading) {
        Verdict verdict = judge(state);
        if (verdict instanceof Verdict.Winnable found && !found.plan().isEmpty()) {
            lastPlan = Plans.trimmed(rules, found.plan(), leading);
            return new Verdict.Winnable(lastPlan);
        }
        return verdict;
    }

    /** The first hint of a winnable verdict's plan is the one for {@code state}. */
    public Verdict judge(GameState state) {
        List<Hint> known = restOfLastPlan(state);
        if (!known.isEmpty() || state.isWon()) {
            return new Verdict.Winnable(known);
        }
        Optional<Ruin> ruin = Survey.ruinOf(state);
        if (ruin.isPresent()) {
            return new Verdict.Ruined(ruin.get(), Optional.empty());
        }
        ErrandSearch.Attempt errands = ErrandSearch.inEveryStyle(rules, state);
        return errands.end().isWon() ? new Verdict.Winnable(errands.plan()) : searchMoveByMove(state, errands);
    }

    private List<Hint> restOfLastPlan(GameState state) {
        int along =
                lastPlan.isEmpty() ? -1 : state.turn() - lastPlan.get(0).state().turn();
        return along >= 0
                        && along < lastPlan.size()
                        && lastPlan.get(along).state().equals(state)
                ? lastPlan.subList(along, lastPlan.size())
                : List.of();
    }

    private Verdict searchMoveByMove(GameState state, ErrandSearch.Attempt errands) {
        StateSpace space = new StateSpace(rules, state, StateSpace.Play.CAREFUL);
        Budget budget = new Budget(turns);
        Optional<Trail> win = shortestWin(space, state, 1, budget.share(30));
        if (win.isEmpty() && StateGraph.provesLost(space, state, budget.share(50))) {
            return new Verdict.Ruined(new Ruin.NoWay(), Optional.of(errands.impasse()));
        }
        return win.or(() -> shortestWin(space, state, TRIES, budget.share(40)))
                .<Verdict>map(trail -> new Verdict.Winnable(Plans.of(rules, state, trail.moves())))
                .orElseGet(() -> pushOn(space, errands, budget));
    }

    private static Optional<Trail> shortestWin(StateSpace space, GameState state, int tries, Budget budget) {
        return BreadthFirst.search(
                space,
                state,
                tries,
                budget,
                (before, move, after) -> after.state().isWon() ? Next.STOP : Next.GO_ON);
    }

    /** For a knot in a world too large to search: unties it move by move, and then goes back to errands. */
    private Verdict pushOn(StateSpace space, ErrandSearch.Attempt stuck, Budget budget) {
        Optional<Trail> nearer = BreadthFirst.search(space, stuck.end(), 1, budget, (before, move, after) -> {
            if (move instanceof Move.Go && before.story().equals(after.state().story())) {
                return Next.GO_ON;
            }
            budget.spend(Budget.SURVEY);
            return ErrandSearch.stepsLeft(after.state())
                    .map(steps -> steps < stuck.stepsLeft() ? Next.STOP : Next.GO_ON)
                    .orElse(Next.TURN_BACK);
        });
        if (nearer.isEmpty()) {
            return new Verdict.Unknown(stuck.impasse());
        }
        ErrandSearch.Attempt further = ErrandSearch.inEveryStyle(
                        rules, nearer.get().state())
                .after(Plans.of(rules, stuck.end(), nearer.get().moves()))
                .after(stuck.plan());
        return further.end().isWon() ? new Verdict.Winnable(further.plan()) : pushOn(space, further, budget);
    }
}
