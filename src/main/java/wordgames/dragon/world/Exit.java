package wordgames.dragon.world;

/** One side of a portal. The description is a phrase, such as "a low oak door". */
public record Exit(ThingId portal, RoomId from, Direction direction, RoomId to, String description) {}
