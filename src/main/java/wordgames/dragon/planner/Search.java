package wordgames.dragon.planner;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Outline;
import wordgames.dragon.survey.Step;

/**
 * A depth-first search whose every move is a whole errand. Its effort is counted rather than timed, so that the same state
 * always gets the same plan.
 */
final class Search {
    /** Surveys allowed: a base, and some for each step of the first outline. */
    private static final int BASE_EFFORT = 60;

    private static final int EFFORT_PER_STEP = 2;

    private static final int LONGEST_PAUSE = 3;

    /** A state on the path so far, the moves that led to it from the one before, and what is left to try from it. */
    private record Stop(GameState state, List<Hint> leg, Options options) {}

    private final Rules rules;
    private final PlayStyle style;
    private final Set<StateKey> seen = new HashSet<>();
    private final Deque<Stop> path = new ArrayDeque<>();
    private int effort;

    Search(Rules rules, PlayStyle style) {
        this.rules = rules;
        this.style = style;
    }

    Optional<List<Hint>> from(GameState start) {
        seen.add(StateKey.of(rules.world(), start));
        path.add(stop(start, List.of()));
        int allowed = BASE_EFFORT + EFFORT_PER_STEP * path.getLast().options().length();
        while (!path.isEmpty() && effort < allowed) {
            Stop stop = path.getLast();
            if (stop.state().isWon()) {
                return Optional.of(
                        path.stream().flatMap(each -> each.leg().stream()).toList());
            }
            stop.options().next().ifPresentOrElse(errand -> attempt(stop, errand), path::removeLast);
        }
        return Optional.empty();
    }

    private void attempt(Stop from, Outline.Errand errand) {
        rehearse(from, errand.step()).ifPresent(rehearsal -> {
            GameState after = rehearsal.state();
            // Waiting changes nothing that Standing records, yet may be just what is needed.
            if (seen.add(StateKey.of(rules.world(), after)) || errand.step() instanceof Step.Linger || after.isWon()) {
                Stop next = stop(after, rehearsal.hints(Nudges.about(errand, rules.world())));
                if (after.isWon() || next.options().isNoWorseThan(from.options())) {
                    path.add(next);
                }
            }
        });
    }

    /** An errand that ends in death is tried again after a pause, since the dice may then fall differently. */
    private Optional<Rehearsal> rehearse(Stop from, Step step) {
        for (int pause = 0; pause <= LONGEST_PAUSE; pause++) {
            Rehearsal rehearsal =
                    new Rehearsal(rules, from.state(), style, from.options().kept());
            if ((rehearsal.pause(pause) && new StepMoves(rules, rehearsal).run(step))
                    || rehearsal.state().isWon()) {
                return Optional.of(rehearsal);
            } else if (!rehearsal.state().isDead()) {
                break;
            }
        }
        return Optional.empty();
    }

    private Stop stop(GameState state, List<Hint> leg) {
        return new Stop(state, leg, new Options(rules, state, style, () -> effort++));
    }
}
