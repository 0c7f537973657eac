package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Tells which actions and moves are too drastic for the parser to guess at. */
final class Harm {
    private Harm() {}

    /** Whether the action wounds the player, or angers or kills a creature. */
    static boolean hurts(Action action) {
        return action.script().effects().stream()
                .anyMatch(effect -> (effect instanceof Effect.Strength strength && strength.change() < 0)
                        || (effect instanceof Effect.Alter alter
                                && (alter.change() == Effect.Change.PROVOKE || alter.change() == Effect.Change.KILL)));
    }

    /** Whether carrying this out would strike a blow, use something up, hurt the player or end the game. */
    static boolean isDrastic(Intent intent, Scene scene) {
        if (intent instanceof Intent.Several several) {
            return several.steps().stream().anyMatch(step -> isDrastic(step, scene));
        } else if (intent instanceof Intent.Order order) {
            return order.verb().rash();
        }
        return intent instanceof Intent.Play play
                && scene.play(play.move()) instanceof Outcome.Done done
                && (done.events().stream().anyMatch(Harm::isViolent)
                        || scene.inSight().stream().anyMatch(thing -> isSpoilt(thing, scene.state(), done.state())));
    }

    private static boolean isViolent(Event event) {
        return (event instanceof Event.Blow blow && blow.attacker().equals(ThingId.PLAYER))
                || (event instanceof Event.StrengthChanged changed && changed.change() < 0)
                || event instanceof Event.Won;
    }

    private static boolean isSpoilt(Thing thing, GameState before, GameState after) {
        ThingId id = thing.id();
        return (before.placeOf(id) != Nowhere.NOWHERE && after.placeOf(id) == Nowhere.NOWHERE)
                || (!before.is(id, Mark.PROVOKED) && after.is(id, Mark.PROVOKED));
    }
}
