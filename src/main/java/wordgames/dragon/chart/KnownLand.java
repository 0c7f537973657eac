package wordgames.dragon.chart;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.World;

/** What the player knows of the land. The map asks only this, so it cannot give a secret away. */
record KnownLand(World world, GameState state) {
    List<Room> visited() {
        return world.rooms().stream()
                .filter(room -> state.of(room.id()).visited())
                .toList();
    }

    String nameOf(RoomId room) {
        return state.of(room).seen() ? world.room(room).name() : "Darkness";
    }

    List<Exit> exits(RoomId room) {
        return new Mapping(world).listPortals(state, room);
    }

    /** Whether the player knows where the exit leads, from having gone through it or stood on both its sides. */
    boolean isExplored(Exit exit) {
        return state.of(exit.to()).visited()
                && (state.is(exit.portal(), Mark.CROSSED)
                        || exits(exit.to()).stream()
                                .anyMatch(back -> back.portal().equals(exit.portal())));
    }

    boolean isLocked(Exit exit) {
        return state.is(exit.portal(), Mark.LOCKED);
    }

    boolean isMaze(RoomId room) {
        return world.room(room).maze();
    }

    /** Whether a straight line between the two rooms would tell the truth about both its ends. */
    boolean isStraight(Exit exit) {
        if (!isExplored(exit) || !Point.isOnCompass(exit.direction()) || isMaze(exit.to())) {
            return false;
        }
        boolean hasRoomForArrow =
                facing(exit).isEmpty() && !Point.toward(exit.direction()).isDiagonal();
        return !exit.to().equals(exit.from()) && (wayBack(exit).isPresent() || hasRoomForArrow);
    }

    /** The explored exit that undoes this one in the opposite direction. */
    Optional<Exit> wayBack(Exit exit) {
        return facing(exit).filter(back -> back.to().equals(exit.from()) && isExplored(back));
    }

    private Optional<Exit> facing(Exit exit) {
        return new Mapping(world).exit(state, exit.to(), exit.direction().opposite());
    }
}
