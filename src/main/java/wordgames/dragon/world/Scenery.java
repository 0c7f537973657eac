package wordgames.dragon.world;

import java.util.Optional;

/** A fixture of a room, which can be examined but not taken. */
public record Scenery(Traits traits, Optional<Lock> lock, RoomId room) implements Thing {}
