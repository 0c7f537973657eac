package wordgames.dragon.survey;

import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;

/** One errand towards winning. Walking to where it is done is part of it. */
public sealed interface Step {
    record Fetch(ThingId artifact) implements Step {}

    /** Leave an artifact in a room or a container; {@link RoomId#HERE} means that anywhere will do. */
    record Leave(ThingId artifact, Place place) implements Step {}

    record Unlock(ThingId thing, ThingId key) implements Step {}

    record Swing(ThingId thing, boolean open) implements Step {}

    record Kindle(ThingId lamp) implements Step {}

    /** An action or, if it is {@code spoken}, a topic. Its owner is a thing or a room. */
    record Perform(Action action, Place owner, boolean spoken) implements Step {}

    /** Fight to the death, with a weapon or with fists. */
    record Fight(ThingId monster, @Nullable ThingId weapon) implements Step {}

    /** Lead a monster to a room and leave it there, or to a rival and let them fight. */
    record Lure(ThingId monster, ThingId bait, Place to) implements Step {}

    /** Be where a trigger happens, for as long as it takes. */
    record Await(Trigger trigger) implements Step {}

    /** Let a few turns pass in the hope that something turns up. */
    record Linger() implements Step {}
}
