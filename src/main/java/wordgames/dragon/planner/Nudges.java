package wordgames.dragon.planner;

import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.rules.Move;
import wordgames.dragon.search.ScriptMoves;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Outline;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.survey.Step;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** Finds the author's nudges for what a plan does next. */
final class Nudges {
    private Nudges() {}

    /** Its own or, failing that, the first of those for the step that it makes way for. */
    static List<Text> about(Outline.Errand errand, World world) {
        List<Text> own = of(errand.step(), world);
        return own.isEmpty() && errand.serves() != null
                ? of(errand.serves(), world).stream().limit(1).toList()
                : own;
    }

    static List<Text> about(Move move, GameState state) {
        Stream<List<Text>> ofActions = OwnedAction.allIn(state.world()).stream()
                .filter(action -> !action.script().nudges().isEmpty()
                        && state.holds(action.script().conditions())
                        && ScriptMoves.askingFor(action, state).contains(move))
                .map(action -> action.script().nudges());
        Stream<List<Text>> ofThings = move.things().map(thing -> of(thing, state.world()));
        return Stream.concat(ofActions, ofThings).findFirst().orElse(List.of());
    }

    private static List<Text> of(Step step, World world) {
        return step.script()
                .map(Script::nudges)
                .or(() -> step.thing().map(thing -> of(thing, world)))
                .orElse(List.of());
    }

    private static List<Text> of(ThingId thing, World world) {
        return world.thing(thing).traits().nudges();
    }
}
