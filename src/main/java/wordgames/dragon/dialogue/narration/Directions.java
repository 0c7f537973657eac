package wordgames.dragon.dialogue.narration;

import java.util.List;
import wordgames.dragon.world.Direction;

/** Directions as parts of a sentence. */
public final class Directions {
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
}
