package wordgames.dragon.authoring;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.failure.Failure;

/** Proves that games can be won: it has the planner solve each, then types the solution in as a player would. */
public final class Playtest {
    private static final String UNTYPABLE = "has a plan that cannot be typed. ";

    private sealed interface Attempt {}

    private record Win(List<String> lines) implements Attempt {}

    record Loss(long seed, String cause) implements Attempt {
        String sentence() {
            return "Seed " + seed + " " + cause;
        }
    }

    /** How many games were won, and the lowest seed that was lost for each cause. */
    record Result(int won, List<Loss> losses) {}

    private final Rules rules;
    private final Walkthrough walkthrough;

    public Playtest(Rules rules) {
        this.rules = rules;
        this.walkthrough = new Walkthrough(rules);
    }

    /**
     * Lines that have been seen to win the game of this seed.
     *
     * @throws Failure with the seed and the cause, if there are none
     */
    public List<String> solution(long seed) {
        Attempt attempt = attempt(seed);
        if (attempt instanceof Loss loss) {
            throw new Failure(loss.sentence());
        }
        return ((Win) attempt).lines();
    }

    /**
     * Plays the seeds from 1 up, on every core.
     *
     * @param afterEach runs on whichever thread played the game
     */
    Result play(int seeds, Runnable afterEach) {
        List<Loss> losses = IntStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed -> {
                    Attempt attempt = attempt(seed);
                    afterEach.run();
                    return attempt;
                })
                .filter(Loss.class::isInstance)
                .map(Loss.class::cast)
                .toList();
        return new Result(
                seeds - losses.size(),
                List.copyOf(losses.stream()
                        .collect(toMap(Loss::cause, identity(), (first, later) -> first, LinkedHashMap::new))
                        .values()));
    }

    private Attempt attempt(long seed) {
        GameState start = rules.newGame(seed);
        Verdict verdict = new Planner(rules).judge(start);
        if (verdict instanceof Verdict.Winnable winnable) {
            return typeIn(seed, winnable.plan());
        } else if (verdict instanceof Verdict.Ruined ruined) {
            return new Loss(seed, "cannot be won: " + Causes.of(ruined.cause(), rules.world()) + ".");
        }
        return new Loss(seed, "was not won: " + Causes.ofNoPlan(rules, start) + ".");
    }

    private Attempt typeIn(long seed, List<Hint> plan) {
        try {
            List<String> lines = walkthrough.linesOf(plan);
            return walkthrough.replay(seed, lines).isWon()
                    ? new Win(lines)
                    : new Loss(
                            seed,
                            UNTYPABLE + "Typed in, its commands do not win; please report this with the world file.");
        } catch (Failure unsayable) {
            return new Loss(seed, UNTYPABLE + unsayable.getMessage());
        }
    }
}
