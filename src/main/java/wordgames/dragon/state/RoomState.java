package wordgames.dragon.state;

import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;

/** How one room stands. Its decorations outlast a change of description. */
public record RoomState(boolean visited, String description, List<String> decorations) {
    public static RoomState initial(Room room) {
        return new RoomState(room.id().equals(RoomId.FIRST), room.description(), List.of());
    }

    public RoomState entered() {
        return new RoomState(true, description, decorations);
    }

    public RoomState described(String newDescription) {
        return new RoomState(visited, newDescription, decorations);
    }

    public RoomState decorated(String text) {
        return new RoomState(
                visited,
                description,
                Stream.concat(decorations.stream(), Stream.of(text)).distinct().toList());
    }
}
