package wordgames.dragon.chart;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;

/** How far above or below the start each room lies, going by the way with the fewest stairs. */
final class Floors {
    private record Visit(RoomId room, int level) {}

    private final Map<RoomId, Integer> floors = new HashMap<>();

    Floors(KnownLand land) {
        Deque<Visit> frontier = new ArrayDeque<>();
        for (Visit visit = new Visit(RoomId.FIRST, 0); visit != null; visit = frontier.poll()) {
            if (floors.putIfAbsent(visit.room(), visit.level()) == null) {
                explore(land, visit, frontier);
            }
        }
    }

    private static void explore(KnownLand land, Visit visit, Deque<Visit> frontier) {
        for (Exit exit : land.exits(visit.room())) {
            if (!land.isExplored(exit)) {
                continue;
            }
            if (exit.direction() == Direction.UP || exit.direction() == Direction.DOWN) {
                frontier.addLast(new Visit(exit.to(), visit.level() + (exit.direction() == Direction.UP ? 1 : -1)));
            } else {
                frontier.addFirst(new Visit(exit.to(), visit.level()));
            }
        }
    }

    /** Greater is higher. Rooms that no known way leads to come below all others. */
    int height(RoomId room) {
        return floors.getOrDefault(room, Integer.MIN_VALUE);
    }

    String name(RoomId room) {
        Integer level = floors.get(room);
        if (level == null) {
            return "Elsewhere";
        } else if (level == 0) {
            return "Starting level";
        }
        return Math.abs(level) + (Math.abs(level) == 1 ? " level " : " levels ") + (level > 0 ? "up" : "down");
    }
}
