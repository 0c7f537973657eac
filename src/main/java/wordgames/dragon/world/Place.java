package wordgames.dragon.world;

/** Where a thing can be: in a room, held by a container or creature, or off stage. */
public sealed interface Place permits RoomId, ThingId, Nowhere {}
