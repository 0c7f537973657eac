package wordgames.dragon.planner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Outline;
import wordgames.dragon.survey.Step;
import wordgames.dragon.survey.Survey;

/**
 * A depth-first search whose every move is a whole errand that a survey suggests. Its effort is counted rather than timed,
 * so that the same state always gets the same plan.
 */
final class ErrandSearch {
    /** Whole surveys allowed: a base, and some for each step of the first outline. */
    private static final int BASE_EFFORT = 60;

    private static final int EFFORT_PER_STEP = 2;
    private static final int LONGEST_PAUSE = 3;

    /** The moves to a win or, failing that, to the state from which a survey sees the fewest steps to one. */
    record Attempt(List<Hint> plan, GameState end, int stepsLeft, Optional<Step> nextStep) {
        Attempt after(List<Hint> earlier) {
            return new Attempt(Stream.concat(earlier.stream(), plan.stream()).toList(), end, stepsLeft, nextStep);
        }

        Impasse impasse() {
            return new Impasse(plan.size(), end.here(), nextStep);
        }
    }

    /**
     * A state on the path so far, the moves that led to it from the one before, and what is left to try from it.
     *
     * @param fallbacks where errands led that brought the win no nearer; they are followed only when no other does
     */
    private record Stop(GameState state, List<Hint> leg, ErrandQueue errands, Queue<Stop> fallbacks) {}

    private final Rules rules;
    private final PlayStyle style;
    private final Set<Milestone> seen = new HashSet<>();
    private final Deque<Stop> path = new ArrayDeque<>();
    private int effort;

    private ErrandSearch(Rules rules, PlayStyle style) {
        this.rules = rules;
        this.style = style;
    }

    static Attempt inEveryStyle(Rules rules, GameState start) {
        List<Attempt> attempts = new ArrayList<>();
        for (PlayStyle style : PlayStyle.values()) {
            Attempt attempt = new ErrandSearch(rules, style).from(start);
            if (attempt.end().isWon()) {
                return attempt;
            }
            attempts.add(attempt);
        }
        return Collections.min(attempts, Comparator.comparingInt(Attempt::stepsLeft));
    }

    /** Empty if a survey sees no way to win. */
    static Optional<Integer> stepsLeft(GameState state) {
        return state.isWon()
                ? Optional.of(-1)
                : Survey.ofWinning(state, Set.of()).toWin().map(Outline::length);
    }

    private Attempt from(GameState start) {
        seen.add(Milestone.of(start));
        path.add(stop(start, List.of(), Optional.empty()));
        Attempt furthest = soFar();
        int allowed = BASE_EFFORT + EFFORT_PER_STEP * furthest.stepsLeft();
        while (!path.isEmpty() && effort < allowed) {
            Stop stop = path.getLast();
            if (stop.state().isWon()) {
                return soFar();
            } else if (stop.errands().length() < furthest.stepsLeft()) {
                furthest = soFar();
            }
            stop.errands().next().ifPresentOrElse(errand -> attempt(stop, errand), () -> fallBack(stop));
        }
        return furthest;
    }

    private void fallBack(Stop stop) {
        if (stop.fallbacks().isEmpty()) {
            path.removeLast();
        } else {
            path.add(stop.fallbacks().remove());
        }
    }

    private Attempt soFar() {
        Stop last = path.getLast();
        List<Hint> plan = path.stream().flatMap(stop -> stop.leg().stream()).toList();
        return new Attempt(
                plan, last.state(), last.errands().length(), last.errands().firstStep());
    }

    private void attempt(Stop from, Outline.Errand errand) {
        rehearse(from, errand.step()).ifPresent(rehearsal -> {
            GameState after = rehearsal.state();
            // Waiting passes no milestone, yet may be just what is needed.
            if (seen.add(Milestone.of(after)) || errand.step() instanceof Step.Linger || after.isWon()) {
                Stop next = stop(
                        after,
                        rehearsal.hints(Nudges.about(errand, rules.world())),
                        from.errands().outline());
                if (after.isWon() || next.errands().isNearerThan(from.errands(), errand)) {
                    path.add(next);
                } else if (next.errands().isNoWorseThan(from.errands())) {
                    from.fallbacks().add(next);
                }
            }
        });
    }

    /** An errand that ends in death is tried again after a pause, since the dice may then fall differently. */
    private Optional<Rehearsal> rehearse(Stop from, Step step) {
        for (int pause = 0; pause <= LONGEST_PAUSE; pause++) {
            Rehearsal rehearsal =
                    new Rehearsal(rules, from.state(), style, from.errands().kept());
            if ((rehearsal.pause(pause) && new StepMoves(rules, rehearsal).run(step))
                    || rehearsal.state().isWon()) {
                return Optional.of(rehearsal);
            } else if (!rehearsal.state().isDead()) {
                break;
            }
        }
        return Optional.empty();
    }

    private Stop stop(GameState state, List<Hint> leg, Optional<Outline> earlier) {
        return new Stop(state, leg, new ErrandQueue(state, earlier, style, () -> effort++), new ArrayDeque<>());
    }
}
