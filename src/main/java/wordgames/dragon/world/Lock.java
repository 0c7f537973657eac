package wordgames.dragon.world;

import org.jspecify.annotations.Nullable;

/** How a door or container starts, and the artifact that locks and unlocks it, if any does. */
public record Lock(Position initially, @Nullable ThingId key) {
    public enum Position {
        OPEN,
        SHUT,
        LOCKED
    }
}
