package wordgames.dragon.survey;

import wordgames.dragon.world.ThingId;

/** Why a game certainly cannot be won. */
public sealed interface Ruin {
    /** Something needed was destroyed, used up or killed. */
    record Lost(ThingId thing) implements Ruin {}

    /** Something needed is where the player can never get at it. */
    record OutOfReach(ThingId thing) implements Ruin {}

    /** No one thing is to blame: the way to every ending is closed. */
    record NoWay() implements Ruin {}
}
