package wordgames.dragon.world;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A question about the state of the game, on which a script, a portal, a text or the dark depends. */
public sealed interface Condition {
    /** Whatever reads conditions does so through this, so that it cannot compile while it overlooks a kind. */
    interface Visitor<R> {
        R has(Has has);

        R in(In in);

        R at(At at);

        R is(Is is);

        R visited(Visited visited);

        R light(Light light);

        R flag(Flag flag);

        R count(Count count);

        R secret(Secret secret);

        R scored(Scored scored);

        R threat(Threat threat);

        R any(Any any);

        R all(All all);

        R not(Not not);
    }

    <R> R accept(Visitor<R> visitor);

    default Condition negated() {
        return this instanceof Not not ? not.condition() : new Not(this);
    }

    /** The simple conditions that it is made of, without their "any", "all" and "not". */
    default Stream<Condition> leaves() {
        if (this instanceof Any any) {
            return any.conditions().stream().flatMap(Condition::leaves);
        } else if (this instanceof All all) {
            return all.conditions().stream().flatMap(Condition::leaves);
        }
        return this instanceof Not not ? not.condition().leaves() : Stream.of(this);
    }

    /** What may be so of one thing, named as in a world file. */
    enum Status {
        OPEN,
        LOCKED,
        HIDDEN,
        LIT,
        WORN,
        WIELDING,
        /** The player is on or in it. */
        SEATED,
        /** Killed, or pacified at some time. */
        OVERCOME,
        KILLED,
        PACIFIED,
        PROVOKED;

        public Condition of(ThingId thing) {
            return new Is(thing, this);
        }
    }

    /** The player carries it, perhaps in a container. */
    record Has(ThingId artifact) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.has(this);
        }
    }

    record In(RoomId room) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.in(this);
        }
    }

    /** The thing is directly in the place, which may be {@link RoomId#HERE}. */
    record At(ThingId thing, Place place) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.at(this);
        }
    }

    record Is(ThingId thing, Status status) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.is(this);
        }
    }

    record Visited(RoomId room) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visited(this);
        }
    }

    /** There is light in the player's room. */
    record Light() implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.light(this);
        }
    }

    record Flag(String name) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.flag(this);
        }
    }

    /** Both ends are included. */
    record Count(String counter, int least, int most) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.count(this);
        }
    }

    /** The seed chose one of these options. It holds, or fails, for the whole game. */
    record Secret(String name, Set<String> options) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.secret(this);
        }
    }

    record Scored(String puzzle) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.scored(this);
        }
    }

    /** The monster is in the player's room, and about to land this blow. */
    record Threat(ThingId monster, String blow) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.threat(this);
        }
    }

    record Any(List<Condition> conditions) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.any(this);
        }
    }

    record All(List<Condition> conditions) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.all(this);
        }
    }

    record Not(Condition condition) implements Condition {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.not(this);
        }
    }
}
