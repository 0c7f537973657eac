package wordgames.dragon.world;

import org.jspecify.annotations.Nullable;

/** A script that needs no command: it runs on entering a room, or else once its conditions have held for some turns. */
public record Trigger(@Nullable RoomId enter, int after, Script script) {}
