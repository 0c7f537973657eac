package wordgames.dragon.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.TextId;

/**
 * How one room stands. Its decorations outlast a change of description.
 *
 * @param seen whether the player has been there with light to see it by
 * @param rewritten the text that has replaced its description, if any has
 */
public record RoomState(boolean visited, boolean seen, Optional<TextId> rewritten, List<TextId> decorations) {
    public static RoomState initial(Room room) {
        return new RoomState(room.id().equals(RoomId.FIRST), false, Optional.empty(), List.of());
    }

    public RoomState entered() {
        return visited ? this : new RoomState(true, seen, rewritten, decorations);
    }

    public RoomState seenInLight() {
        return seen ? this : new RoomState(visited, true, rewritten, decorations);
    }

    public RoomState described(TextId text) {
        return new RoomState(visited, seen, Optional.of(text), decorations);
    }

    public RoomState decorated(TextId text) {
        return new RoomState(
                visited,
                seen,
                rewritten,
                Stream.concat(decorations.stream(), Stream.of(text)).distinct().toList());
    }
}
