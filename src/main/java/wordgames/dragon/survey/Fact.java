package wordgames.dragon.survey;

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

    record Is(ThingId subject, OfThing what) implements Fact {}

    record Holds(Condition condition) implements Fact {}

    /** A script can add to the counter, or else take from it. */
    record Shifted(String counter, boolean up) implements Fact {}

    /** The script can happen, with that tool. */
    record Ran(String script, @Nullable ThingId tool) implements Fact {}

    /** Stands for some others, of which placement wants to hear once they are all reached. */
    record Alert(int number) implements Fact {}

    enum OfGame implements Fact {
        LIGHT,
        /** A script can empty something onto a floor. */
        SPILL,
        WON
    }

    enum OfThing {
        /** The player can get it in sight. */
        MET,
        IN_HAND,
        SHOWN,
        UNLOCKED,
        DEAD,
        /** Out of the keeping of the monster that has it now. */
        FREED,
        /** Rid of what it holds now. */
        EMPTIED,
        /** Hidden, or no longer where it is now. */
        GONE,
        /** A guard that is gone or overcome. */
        ASIDE,
        /** Moved by something other than the player, and so taken to be anywhere at all. */
        LOOSE;

        Fact of(ThingId thing) {
            return new Is(thing, this);
        }
    }

    static Fact holds(Condition.Status status, ThingId thing) {
        return new Holds(status.of(thing));
    }

    static Fact fails(Condition.Status status, ThingId thing) {
        return new Holds(status.of(thing).negated());
    }

    /** The thing that must be at hand, met or overcome for this to be so, if it is that kind of fact. */
    default Optional<ThingId> thing() {
        if (this instanceof Is is && (is.what() == OfThing.MET || is.what() == OfThing.IN_HAND)) {
            return Optional.of(is.subject());
        } else if (this instanceof Holds holds && holds.condition() instanceof Condition.Has has) {
            return Optional.of(has.artifact());
        }
        return foe();
    }

    /** The monster that must be overcome for this to be so. */
    default Optional<ThingId> foe() {
        return this instanceof Holds holds
                        && holds.condition() instanceof Condition.Is is
                        && (is.status() == Condition.Status.OVERCOME || is.status() == Condition.Status.KILLED)
                ? Optional.of(is.thing())
                : Optional.empty();
    }
}
