package wordgames.dragon.survey;

import java.util.stream.Stream;
import wordgames.dragon.mapping.Routes;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.Story;
import wordgames.dragon.state.ThingState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** What one command did. Most only look, open, take or walk, and then there is no need of a new {@link Survey}. */
public record TurnChange(GameState before, GameState after) {
    /** Whether it is plain that nothing was lost by it. */
    public boolean isHarmless() {
        Story was = before.story();
        Story is = after.story();
        if (!was.flags().equals(is.flags())
                || !was.counts().equals(is.counts())
                || !was.spent().equals(is.spent())) {
            return false;
        }
        for (Thing thing : after.world().things()) {
            if (!before.of(thing.id()).equals(after.of(thing.id())) && !isHarmlessTo(thing)) {
                return false;
            }
        }
        return true;
    }

    private boolean isHarmlessTo(Thing thing) {
        ThingState was = before.of(thing.id());
        ThingState is = after.of(thing.id());
        boolean isNoWorse =
                Stream.of(Mark.HIDDEN, Mark.SHUT, Mark.LOCKED).noneMatch(mark -> is.is(mark) && !was.is(mark))
                        && is.is(Mark.OVERCOME) == was.is(Mark.OVERCOME);
        if (!isNoWorse || is.place().equals(was.place())) {
            return isNoWorse;
        } else if (thing instanceof Player) {
            return canWalkBack();
        }
        return thing instanceof Monster monster
                ? monster.habits().everMoves()
                        && is.place() instanceof RoomId
                        && !after.world().isGuard(thing.id())
                : is.place().equals(ThingId.PLAYER) || isInPlainSight(thing);
    }

    /** A thing that has been put down in daylight can be picked up again. */
    private boolean isInPlainSight(Thing thing) {
        return thing instanceof Artifact
                && after.showsIn(thing.id(), after.here())
                && !after.world().room(after.here()).dark();
    }

    private boolean canWalkBack() {
        Interceptions interceptions = new Interceptions(after);
        return new Routes(after.world())
                .shortest(after.here(), before.here()::equals, exit -> interceptions.canWalk(exit, after))
                .isPresent();
    }
}
