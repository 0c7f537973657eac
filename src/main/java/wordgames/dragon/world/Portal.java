package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A way between two rooms: the same thing from either side.
 *
 * @param exits its one or two sides
 * @param otherwise what the player is told when the conditions for passing fail
 */
public record Portal(
        Traits traits,
        Optional<Lock> lock,
        List<Exit> exits,
        @Nullable ThingId guard,
        List<Condition> conditions,
        Text otherwise)
        implements Thing {}
