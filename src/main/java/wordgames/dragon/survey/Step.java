package wordgames.dragon.survey;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;

/** One errand towards winning. Walking to where it is done is part of it. */
public sealed interface Step {
    /** The game's own verbs that a survey has a use for. */
    enum Verb {
        TAKE,
        WIELD,
        EAT,
        OPEN,
        CLOSE,
        LOCK,
        UNLOCK,
        LIGHT,
        EXTINGUISH,
        ATTACK,
        WEAR,
        REMOVE,
        ENTER;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Handle(Verb verb, ThingId subject, @Nullable ThingId key) implements Step {
        Handle(Verb verb, ThingId subject) {
            this(verb, subject, null);
        }
    }

    /** Leave an artifact in a room or a container; {@link RoomId#HERE} means that anywhere will do. */
    record Leave(ThingId artifact, Place place) implements Step {}

    record Perform(OwnedAction action) implements Step {}

    /** Make a move that the rule catches. */
    record SetOff(InsteadRule rule) implements Step {}

    /** Fight to the death, with a weapon or with fists. */
    record Fight(ThingId monster, @Nullable ThingId weapon) implements Step {}

    /** Lead a monster to a room and leave it there, or to a rival and let them fight. */
    record Lure(ThingId monster, ThingId bait, Place to) implements Step {}

    /** Be where a trigger happens, for as long as it takes. */
    record Await(Trigger trigger) implements Step {}

    /** Let a few turns pass in the hope that something turns up. */
    record Linger() implements Step {}

    /** The script that it is meant to set off, if any. */
    default Optional<Script> script() {
        if (this instanceof Perform perform) {
            return Optional.of(perform.action().script());
        } else if (this instanceof SetOff setOff) {
            return Optional.of(setOff.rule().script());
        }
        return this instanceof Await await ? Optional.of(await.trigger().script()) : Optional.empty();
    }

    /** The thing that it deals with, if it sets off no script. */
    default Optional<ThingId> thing() {
        if (this instanceof Handle handle) {
            return Optional.of(handle.subject());
        } else if (this instanceof Leave leave) {
            return Optional.of(leave.artifact());
        } else if (this instanceof Fight fight) {
            return Optional.of(fight.monster());
        }
        return this instanceof Lure lure ? Optional.of(lure.monster()) : Optional.empty();
    }
}
