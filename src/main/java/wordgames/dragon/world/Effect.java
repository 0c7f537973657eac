package wordgames.dragon.world;

/** One change that a script makes. */
public sealed interface Effect {
    /** A change to one thing that needs no more detail than its name. */
    record Alter(Change change, ThingId thing) implements Effect {}

    enum Change {
        OPEN,
        SHUT,
        LOCK,
        UNLOCK,
        REVEAL,
        HIDE,
        DESTROY,
        SPILL,
        PACIFY,
        PROVOKE,
        KILL
    }

    record Transform(ThingId from, ThingId into) implements Effect {}

    record Relocate(ThingId thing, Place place) implements Effect {}

    record Decorate(RoomId room, String text) implements Effect {}

    record Describe(Place thingOrRoom, String text) implements Effect {}

    record Strength(int change) implements Effect {}

    record Score(String puzzle) implements Effect {}

    record SetFlag(String name, boolean value) implements Effect {}

    record Win(String text) implements Effect {}
}
