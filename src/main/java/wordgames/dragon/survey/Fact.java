package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** Something that the player could bring about. A survey takes it that a fact, once gained, is never lost. */
sealed interface Fact {
    /** The player can get to the room. */
    record Reach(RoomId room) implements Fact {}

    /** The player can go through the portal from that side. */
    record Pass(ThingId portal, RoomId from) implements Fact {}

    /** The player can see and take what is directly in the place. */
    record Access(Place place) implements Fact {}

    /** Something is so of one thing. */
    record Is(ThingId subject, Standing standing) implements Fact {}

    record Holds(Condition condition) implements Fact {}

    /** The script can happen, with that tool. */
    record Ran(String script, @Nullable ThingId tool) implements Fact {}

    /** The player can keep a deadly trigger from happening. */
    record Escapes(String trigger) implements Fact {}

    enum Goal implements Fact {
        LIGHT,
        WON
    }

    enum Standing {
        /** The player can get it in sight. */
        MET,
        IN_HAND,
        SHOWN,
        UNLOCKED,
        DEAD,
        /** No longer where it is now. */
        GONE,
        /** A guard that is gone or overcome. */
        ASIDE,
        /** An effect has put it in a place that cannot be told in advance. */
        STIRRED;

        Fact of(ThingId thing) {
            return new Is(thing, this);
        }
    }

    /** The thing that must be at hand, met or overcome for this to be so, if it is that kind of fact. */
    default Optional<ThingId> thing() {
        if (this instanceof Is is && (is.standing() == Standing.MET || is.standing() == Standing.IN_HAND)) {
            return Optional.of(is.subject());
        } else if (this instanceof Holds holds && holds.condition() instanceof Condition.Has has) {
            return Optional.of(has.artifact());
        }
        return this instanceof Holds holds && holds.condition() instanceof Condition.Is overcome && overcome.status() == Condition.Status.OVERCOME
                ? Optional.of(overcome.thing())
                : Optional.empty();
    }

    /** What it takes for all of the conditions to hold. */
    static List<Fact> meeting(List<Condition> conditions) {
        List<Fact> facts = new ArrayList<>();
        for (Condition condition : conditions) {
            facts.add(condition instanceof Condition.In in ? new Reach(in.room()) : new Holds(condition));
        }
        return facts;
    }
}
