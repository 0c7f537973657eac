package wordgames.dragon.planner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wordgames.dragon.artifacts.Artifacts;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Odds;
import wordgames.dragon.survey.Outline;
import wordgames.dragon.survey.Step;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The errands worth trying from one state, best first. Once they have all failed, it surveys again without them. */
final class ErrandQueue {
    private static final int RETHINKS = 3;

    private final World world;
    private final GameState state;
    private final PlayStyle style;
    private final Runnable onSurvey;
    private final Queue<Outline.Errand> waiting = new ArrayDeque<>();
    private final Set<Step> offered = new HashSet<>();
    private final Optional<Outline> first;
    private Set<ThingId> kept = Set.of();
    private List<Outline.Errand> meals = List.of();
    private int rethinks;

    /** The outline of the state before is kept to for as long as it grows shorter. */
    ErrandQueue(GameState state, Optional<Outline> earlier, PlayStyle style, Runnable onSurvey) {
        this.world = state.world();
        this.state = state;
        this.style = style;
        this.onSurvey = onSurvey;
        this.first = earlier.flatMap(this::keepTo).or(this::survey);
    }

    Optional<Outline.Errand> next() {
        while (waiting.isEmpty() && rethinks < RETHINKS) {
            rethinks = survey().isPresent() ? rethinks + 1 : RETHINKS;
        }
        return Optional.ofNullable(waiting.poll());
    }

    int length() {
        return first.map(Outline::length).orElse(0);
    }

    Optional<Outline> outline() {
        return first;
    }

    Optional<Step> firstStep() {
        return first.flatMap(outline -> outline.ready().stream().findFirst()).map(Outline.Errand::step);
    }

    Set<ThingId> kept() {
        return kept;
    }

    /** Whether a win is still in view, and has not come to depend on luck. */
    boolean isNoWorseThan(ErrandQueue before) {
        return first.isPresent() && (!needsLuck() || before.needsLuck());
    }

    /** Whether an errand has left fewer steps to take, or has fed the player for them. */
    boolean isNearerThan(ErrandQueue before, Outline.Errand done) {
        return isNoWorseThan(before)
                && (length() < before.length() || before.meals.contains(done) || (before.needsLuck() && !needsLuck()));
    }

    private boolean needsLuck() {
        return first.filter(outline -> outline.odds() == Odds.LUCK).isPresent();
    }

    private Optional<Outline> keepTo(Outline earlier) {
        return Survey.along(earlier, state)
                .toWin()
                .filter(outline ->
                        outline.length() < earlier.length() && outline.odds().compareTo(earlier.odds()) <= 0)
                .map(outline -> offer(outline, () -> Survey.ofWinning(state, Set.of())));
    }

    private Optional<Outline> survey() {
        onSurvey.run();
        Survey survey = Survey.ofWinning(state, Set.copyOf(offered));
        return survey.toWin().map(outline -> offer(outline, () -> survey));
    }

    private Outline offer(Outline outline, Supplier<Survey> whole) {
        kept = outline.kept();
        List<Outline.Errand> errands = new ArrayList<>(outline.ready());
        errands.sort(Comparator.comparing(errand -> canWait(errand.step())));
        if (isUnderfed(errands)) {
            meals = towardsFood(whole.get());
            errands.addAll(0, meals);
        }
        errands.stream().filter(errand -> offered.add(errand.step())).forEach(waiting::add);
        return outline;
    }

    /** Time passes during other errands anyway; and a fight, a parting or a ride elsewhere is best left until last. */
    private static boolean canWait(Step step) {
        if (step instanceof Step.Perform || step instanceof Step.SetOff) {
            return step.script().filter(Script::movesThePlayer).isPresent();
        }
        return step instanceof Step.Linger
                || step instanceof Step.Leave
                || step instanceof Step.Fight
                || (step instanceof Step.Await await && await.trigger().after() > 0);
    }

    private boolean isUnderfed(List<Outline.Errand> errands) {
        long needed = style.reserve(world);
        if (!errands.isEmpty() && errands.get(0).step() instanceof Step.Fight fight) {
            needed += Wounds.worst(state, fight.monster(), new Artifacts(world).force(fight.weapon()));
        }
        return state.strength()
                        + spareFood()
                                .filter(food -> state.isInHand(food.id()))
                                .mapToLong(Artifact::nourishment)
                                .sum()
                <= needed;
    }

    /** The first step towards each of the two nearest meals. */
    private List<Outline.Errand> towardsFood(Survey survey) {
        return spareFood()
                .flatMap(food -> survey.toHold(food.id()).stream())
                .filter(outline ->
                        outline.odds() == Odds.SURE && !outline.ready().isEmpty())
                .sorted(Comparator.comparingLong(
                        outline -> outline.length() + outline.ready().get(0).cost()))
                .map(outline -> outline.ready().get(0))
                .limit(2)
                .toList();
    }

    private Stream<Artifact> spareFood() {
        return world.artifacts().stream().filter(food -> food.nourishment() > 0 && !kept.contains(food.id()));
    }
}
