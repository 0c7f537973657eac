package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.rules.Move;
import wordgames.dragon.search.ScriptMoves;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Chooses the errand that a hint is about. */
record HintChoice(Scene scene, List<Hint> plan) {
    /** What has just stopped the player or is locked here, if the plan deals with it; or else its next errand. */
    Hint unprompted(List<ThingId> obstacles) {
        List<ThingId> locks = scene.inSight().stream()
                .map(Thing::id)
                .filter(thing -> scene.state().is(thing, Mark.LOCKED))
                .toList();
        return plannedFor(obstacles)
                .or(() -> plannedFor(locks))
                .or(() -> plan.stream()
                        .limit(2)
                        .filter(step -> !isEarlyLighting(step))
                        .findFirst())
                .orElse(plan.get(0));
    }

    /** The first step that handles one of the things, or that gets past one by other means, as a password does. */
    Optional<Hint> plannedFor(List<ThingId> things) {
        return IntStream.range(0, plan.size())
                .filter(at -> things.stream()
                        .anyMatch(thing -> plan.get(at).aim().things().anyMatch(thing::equals) || getsPast(at, thing)))
                .mapToObj(plan::get)
                .findFirst();
    }

    private boolean getsPast(int at, ThingId thing) {
        GameState before = plan.get(at).state();
        GameState after = plan.get(Math.min(at + 1, plan.size() - 1)).state();
        return Stream.of(Mark.LOCKED, Mark.OVERCOME).anyMatch(mark -> before.is(thing, mark) != after.is(thing, mark));
    }

    /** For things that the plan does without: a puzzle of theirs that is still unsolved, or what their author says of them. */
    Optional<Hint> unplannedFor(List<ThingId> things) {
        GameState state = scene.state();
        Stream<Hint> puzzles = OwnedAction.allIn(scene.world()).stream()
                .filter(action -> isUnsolved(action.script()))
                .filter(action -> things.stream()
                        .anyMatch(thing -> thing.equals(action.subject()) || thing.equals(action.tool())))
                .map(action -> hint(
                        ScriptMoves.askingFor(action, state).get(0),
                        action.owner(),
                        action.script().nudges()));
        Stream<Hint> remarks = things.stream()
                .filter(thing -> !state.is(thing, Mark.OVERCOME) && !state.is(thing, Mark.FOUND))
                .map(thing -> hint(
                        new Move.Handle(Move.Verb.EXAMINE, thing),
                        thing,
                        scene.world().thing(thing).traits().nudges()));
        return Stream.concat(puzzles, remarks)
                .filter(hint -> !hint.nudges().isEmpty())
                .findFirst();
    }

    private boolean isUnsolved(Script script) {
        GameState state = scene.state();
        return state.includes(script)
                && !state.story().spent().contains(script.key())
                && script.effects().stream()
                        .noneMatch(effect -> effect instanceof Effect.Score score
                                && state.story().solved().contains(score.puzzle()));
    }

    private Hint hint(Move move, Place site, List<Text> nudges) {
        GameState state = scene.state();
        Place place = site instanceof ThingId thing ? state.roomOf(thing) : state.actual(site);
        return new Hint(state, move, move, place instanceof RoomId room ? room : state.here(), nudges);
    }

    /** The player is not "in the right place" to open a box while its key lies elsewhere. */
    Hint prerequisiteOf(Hint hint) {
        return plan.subList(0, plan.indexOf(hint) + 1).stream()
                .filter(step -> step.aim()
                        .things()
                        .anyMatch(thing -> hint.aim().things().anyMatch(thing::equals)))
                .findFirst()
                .orElse(hint);
    }

    /** Whether its nudge was borrowed from a later puzzle, in a room that the player has yet to find. */
    boolean speaksOfTheUnseen(Hint hint) {
        return plan.stream()
                .anyMatch(later -> !later.aim().equals(hint.aim())
                        && !later.nudges().isEmpty()
                        && hint.nudges().equals(later.nudges().subList(0, 1))
                        && !scene.state().of(later.where()).visited());
    }

    /** A plan lights its lamp as soon as it can, but a player who is stuck wants to hear of what comes after. */
    private boolean isEarlyLighting(Hint step) {
        return step.next() instanceof Move.Handle handle
                && handle.verb() == Move.Verb.LIGHT
                && scene.isLit()
                && plan.size() > 1
                && !scene.world().room(plan.get(1).where()).dark();
    }
}
