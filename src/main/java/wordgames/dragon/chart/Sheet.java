package wordgames.dragon.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;

/** Some rooms on one grid, and the exits that are drawn as lines between them. */
record Sheet(Map<RoomId, Point> cells, List<Exit> lines) {
    static Sheet of(RoomId room) {
        return new Sheet(Map.of(room, Point.ZERO), List.of());
    }

    Point cell(RoomId room) {
        return Objects.requireNonNull(cells.get(room));
    }

    boolean has(RoomId room) {
        return cells.containsKey(room);
    }

    /** Adds the other sheet, slid so that one of its rooms is in the given cell. */
    Sheet plus(Sheet other, RoomId room, Point cell) {
        Point slide = cell.minus(other.cell(room));
        Map<RoomId, Point> both = new HashMap<>(cells);
        other.cells.forEach((each, at) -> both.put(each, at.plus(slide)));
        return new Sheet(
                both, Stream.concat(lines.stream(), other.lines.stream()).toList());
    }

    /** Opens an empty row or column one step from a room. */
    Sheet parted(RoomId room, Point step) {
        Map<RoomId, Point> moved = new HashMap<>(cells);
        moved.replaceAll((each, at) -> at.isBeyond(cell(room), step) ? at.plus(step) : at);
        return new Sheet(moved, lines);
    }

    /** Adds a line, and moves rooms until every line runs true. Empty if the rooms cannot lie flat that way. */
    Optional<Sheet> withLine(Exit exit) {
        List<Exit> more = new ArrayList<>(lines);
        more.add(exit);
        Map<RoomId, Point> moved = new HashMap<>(cells);
        // As in Bellman-Ford, what still moves after a round for each room will move for ever.
        for (int round = 0; round <= cells.size(); round++) {
            boolean settled = true;
            for (Exit line : more) {
                settled &= !straighten(line, moved);
            }
            if (settled) {
                return Optional.of(new Sheet(moved, more)).filter(Sheet::hasNoOverlap);
            }
        }
        return Optional.empty();
    }

    /** Rooms only ever move east or south, so that two lines cannot undo each other's work. */
    private static boolean straighten(Exit line, Map<RoomId, Point> cells) {
        Point step = Point.toward(line.direction());
        boolean pushed = push(cells, line.from(), line.to(), step);
        return push(cells, line.to(), line.from(), step.times(-1)) || pushed;
    }

    private static boolean push(Map<RoomId, Point> cells, RoomId from, RoomId to, Point step) {
        Point least = Objects.requireNonNull(cells.get(from)).plus(step);
        Point now = Objects.requireNonNull(cells.get(to));
        // A line may stretch, so it never pulls its west or north end along. A diagonal may not stretch.
        boolean rigid = step.isDiagonal();
        Point pushed = new Point(
                rigid || step.x() >= 0 ? Math.max(now.x(), least.x()) : now.x(),
                rigid || step.y() >= 0 ? Math.max(now.y(), least.y()) : now.y());
        cells.put(to, pushed);
        return !pushed.equals(now);
    }

    /** Works on a grid of half cells, where two diagonals that cross share a point. */
    private boolean hasNoOverlap() {
        Set<Point> taken = new HashSet<>();
        for (Point cell : cells.values()) {
            if (!taken.add(cell.times(2))) {
                return false;
            }
        }
        for (Exit line : lines) {
            Point step = Point.toward(line.direction());
            Point end = cell(line.to()).times(2);
            for (Point at = cell(line.from()).times(2).plus(step); !at.equals(end); at = at.plus(step)) {
                if (!taken.add(at)) {
                    return false;
                }
            }
        }
        return true;
    }
}
