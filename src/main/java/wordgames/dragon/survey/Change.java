package wordgames.dragon.survey;

import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.ThingState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Creature;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** What one command did. Most only look, open, take or walk, and then there is no need of a new {@link Survey}. */
public record Change(World world, GameState before, GameState after) {
    /** Whether it is plain that nothing was lost by it. */
    public boolean isHarmless() {
        if (!before.story().flags().equals(after.story().flags())
                || !before.story().spent().equals(after.story().spent())) {
            return false;
        }
        for (int number = 0; number < before.things().size(); number++) {
            ThingState was = before.things().get(number);
            ThingState is = after.things().get(number);
            if (!was.equals(is) && !isHarmless(world.things().get(number), was, is)) {
                return false;
            }
        }
        return true;
    }

    private boolean isHarmless(Thing thing, ThingState was, ThingState is) {
        boolean isNoWorse = is.strength() >= was.strength()
                && Stream.of(Mark.HIDDEN, Mark.SHUT, Mark.LOCKED).noneMatch(mark -> is.is(mark) && !was.is(mark))
                && is.is(Mark.OVERCOME) == was.is(Mark.OVERCOME);
        return isNoWorse
                && (is.place().equals(was.place())
                        || (thing instanceof Artifact && is.place().equals(ThingId.PLAYER))
                        || (thing instanceof Creature && areNeighbours(was.place(), is.place())));
    }

    private boolean areNeighbours(Place one, Place other) {
        return one instanceof RoomId room
                && world.triggers().stream()
                        .noneMatch(trigger -> one.equals(trigger.enter()) || other.equals(trigger.enter()))
                && world.room(room).exits().stream().anyMatch(exit -> exit.to().equals(other) && isFreeBothWays(exit));
    }

    private boolean isFreeBothWays(Exit exit) {
        Portal portal = world.portal(exit.portal());
        return portal.exits().size() == 2
                && portal.conditions().isEmpty()
                && portal.guard() == null
                && !before.is(portal.id(), Mark.HIDDEN)
                && !before.is(portal.id(), Mark.LOCKED);
    }
}
