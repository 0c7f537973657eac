package wordgames.dragon.authoring;

import java.util.List;
import wordgames.Failure;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.Budget;
import wordgames.dragon.world.World;

/** Proves that games can be won: it has the planner solve each, then types the solution in as a player would. */
public final class Playtest {
    private static final String UNTYPABLE = "has a plan that cannot be typed. ";

    /** Each game has this fraction of the budget, for when the planner has to search move by move. */
    private static final int SHARES = 4;

    private static final int THOUSANDS_OF_TURNS = 1_000;

    sealed interface Attempt {}

    record Win(List<String> lines) implements Attempt {}

    /** A game that was not won. It is undecided if the planner neither found a win nor ruled one out. */
    record Loss(long seed, String cause, boolean isUndecided) implements Attempt {
        String sentence() {
            return "Seed " + seed + " " + cause;
        }

        /** The same for games that are lost in the same way, after however many moves. */
        String kind() {
            return cause.replaceAll("than \\d+ moves?", "");
        }
    }

    private final Rules rules;
    private final long budget;
    private final Walkthrough walkthrough;

    public Playtest(Rules rules) {
        this(rules, defaultBudget(rules.world()));
    }

    Playtest(Rules rules, long budget) {
        this.rules = rules;
        this.budget = budget;
        this.walkthrough = new Walkthrough(rules);
    }

    /** The turns that an author's search may play: some seconds' worth, whatever the size of the world. */
    public static long defaultBudget(World world) {
        return Math.max(1, Budget.scaled(THOUSANDS_OF_TURNS, world)) * 1_000;
    }

    /**
     * Lines that have been seen to win the game of this seed, none of which could be left out.
     *
     * @throws Failure with the seed and the cause, if there are none
     */
    public List<String> solution(long seed) {
        Attempt attempt = attempt(seed, planner().solve(rules.newGame(seed)));
        if (attempt instanceof Loss loss) {
            throw new Failure(loss.sentence());
        }
        return ((Win) attempt).lines();
    }

    /** The author's own lines are tried if the planner has no win. */
    Attempt play(long seed, List<String> authorsLines) {
        Attempt attempt = attempt(seed, planner().judge(rules.newGame(seed)));
        return attempt instanceof Loss
                        && walkthrough.replay(seed, authorsLines).end().isWon()
                ? new Win(authorsLines)
                : attempt;
    }

    private Planner planner() {
        return new Planner(rules, budget / SHARES);
    }

    private Attempt attempt(long seed, Verdict verdict) {
        World world = rules.world();
        if (verdict instanceof Verdict.Ruined ruined) {
            String cause = ruined.impasse()
                    .map(impasse -> "no state that it can reach is a win. " + Causes.of(impasse, world))
                    .orElseGet(() -> Causes.of(ruined.cause(), world) + ".");
            return new Loss(seed, "cannot be won: " + cause, false);
        } else if (verdict instanceof Verdict.Unknown unknown) {
            return new Loss(
                    seed,
                    "was not won, and I cannot tell whether it can be. " + Causes.of(unknown.impasse(), world)
                            + " To prove a win with your own commands, use \"check --walkthrough FILE\".",
                    true);
        }
        return typeIn(seed, ((Verdict.Winnable) verdict).plan());
    }

    private Attempt typeIn(long seed, List<Hint> plan) {
        try {
            List<String> lines = walkthrough.linesOf(plan);
            return walkthrough.replay(seed, lines).end().isWon()
                    ? new Win(lines)
                    : new Loss(
                            seed,
                            UNTYPABLE + "Typed in, its commands do not win; please report this with the world file.",
                            false);
        } catch (Failure unsayable) {
            return new Loss(seed, UNTYPABLE + unsayable.getMessage(), false);
        }
    }
}
