package wordgames.dragon.authoring;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.failure.Failure;

/** Proves that games can be won: it has the planner solve each, then types the solution in as a player would. */
public final class Playtest {
    /** A game that was not won. */
    public record Loss(long seed, String cause) {
        public String sentence() {
            return "Seed " + seed + " " + cause;
        }
    }

    /** How many games were won, and the lowest seed that was lost for each cause. */
    public record Result(int won, List<Loss> losses) {}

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
        try {
            return prove(seed);
        } catch (Failure cause) {
            throw new Failure(lossOf(seed, cause).sentence(), cause);
        }
    }

    /**
     * Plays the seeds from 1 up, on every core.
     *
     * @param afterEach runs on whichever thread played the game
     */
    public Result play(int seeds, Runnable afterEach) {
        List<Loss> losses = IntStream.rangeClosed(1, seeds)
                .parallel()
                .mapToObj(seed -> attempt(seed, afterEach))
                .flatMap(Optional::stream)
                .toList();
        return new Result(
                seeds - losses.size(),
                List.copyOf(losses.stream()
                        .collect(toMap(Loss::cause, identity(), (first, later) -> first, LinkedHashMap::new))
                        .values()));
    }

    private Optional<Loss> attempt(long seed, Runnable afterwards) {
        try {
            prove(seed);
            return Optional.empty();
        } catch (Failure cause) {
            return Optional.of(lossOf(seed, cause));
        } finally {
            afterwards.run();
        }
    }

    private List<String> prove(long seed) {
        List<String> lines = walkthrough.solve(seed);
        if (!walkthrough.replay(seed, lines).isWon()) {
            throw new Failure("Typed in, its commands do not win; please report this with the world file.");
        }
        return lines;
    }

    /** A walkthrough's complaint is worded for players, so the planner is asked again for one in the author's ids. */
    private Loss lossOf(long seed, Failure complaint) {
        GameState start = rules.newGame(seed);
        Verdict verdict = new Planner(rules).judge(start);
        if (verdict instanceof Verdict.Ruined ruined) {
            return new Loss(seed, "cannot be won: " + Causes.of(ruined.cause(), rules.world()) + ".");
        } else if (verdict instanceof Verdict.Unknown) {
            return new Loss(seed, "was not won: " + Causes.ofNoPlan(rules, start) + ".");
        }
        return new Loss(seed, "has a plan that cannot be typed. " + complaint.getMessage());
    }
}
