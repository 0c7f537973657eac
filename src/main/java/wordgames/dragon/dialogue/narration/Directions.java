package wordgames.dragon.dialogue.narration;

import java.util.ArrayList;
import java.util.List;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;

/** Directions as parts of a sentence. */
public final class Directions {
    private static final int MOST_PLACES = 3;

    private Directions() {}

    /** Where an exit is. */
    public static String toward(Direction direction) {
        return switch (direction) {
            case UP, DOWN, IN, OUT -> "leading " + direction.word();
            default -> "to the " + direction.word();
        };
    }

    /** Where a sound or a visitor comes from. */
    static String from(Direction direction) {
        return switch (direction) {
            case UP -> "from above";
            case DOWN -> "from below";
            case IN -> "from inside";
            case OUT -> "from outside";
            default -> "from the " + direction.word();
        };
    }

    /** A sentence that tells which ways there are. */
    public static String available(Scene scene) {
        List<String> ways =
                scene.exits().stream().map(exit -> exit.direction().word()).toList();
        if (ways.isEmpty()) {
            return "You can find no way out of here.";
        }
        return (ways.size() == 1 ? "The only way from here is " : "From here you can go ") + English.either(ways) + ".";
    }

    /** A sentence that tells of the nearest ways that the player has seen and not taken, or else of those from here. */
    public static String untried(Scene scene) {
        GameState state = scene.state();
        List<RoomId> rooms = new ArrayList<>(List.of(state.here()));
        List<String> ways = new ArrayList<>();
        for (int at = 0; at < rooms.size() && ways.size() < MOST_PLACES; at++) {
            Room room = scene.world().room(rooms.get(at));
            List<String> fresh = new ArrayList<>();
            for (Exit exit : scene.rules().mapping().listPortals(state, room.id())) {
                if (!state.of(exit.to()).visited()) {
                    fresh.add(exit.direction().word());
                } else if (state.is(exit.portal(), Mark.CROSSED) && !rooms.contains(exit.to())) {
                    rooms.add(exit.to());
                }
            }
            if (!fresh.isEmpty() && !room.maze()) {
                ways.add(English.either(fresh) + " from " + (at == 0 ? "here" : room.name()));
            }
        }
        return ways.isEmpty() || scene.room().maze()
                ? available(scene)
                : "You have yet to try " + String.join("; ", ways) + ".";
    }
}
