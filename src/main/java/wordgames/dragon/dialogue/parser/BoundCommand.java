package wordgames.dragon.dialogue.parser;

import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** A command with one thing in sight for each noun that it has. */
record BoundCommand(
        PlayerCommand command,
        @Nullable Thing object,
        @Nullable Thing second) {
    String verb() {
        return command.verb();
    }

    BoundCommand as(String verb) {
        return new BoundCommand(command.as(verb), object, second);
    }

    /** The second thing, if it plays this part. */
    @Nullable
    Thing playing(Role role) {
        return command.role() == role ? second : null;
    }

    static @Nullable ThingId idOf(@Nullable Thing thing) {
        return thing == null ? null : thing.id();
    }
}
