package wordgames.dragon.world;

/** A question about the state of the game that a script or a portal depends on. */
public sealed interface Condition {
    record Has(ThingId artifact) implements Condition {}

    record In(RoomId room) implements Condition {}

    record At(ThingId thing, Place place) implements Condition {}

    record Flag(String name) implements Condition {}

    record Open(ThingId thing) implements Condition {}

    record Overcome(ThingId monster) implements Condition {}

    record Not(Condition condition) implements Condition {}

    default Condition negated() {
        return this instanceof Not not ? not.condition() : new Not(this);
    }
}
