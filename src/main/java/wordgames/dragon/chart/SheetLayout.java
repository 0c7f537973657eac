package wordgames.dragon.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;

/**
 * Lays the visited rooms out on sheets. Each room starts on its own, and each exit in turn joins two sheets or closes a
 * loop, provided that the result lies flat and fits the window. A world that bends space just takes more sheets.
 */
final class SheetLayout {
    private static final int LONGEST_JOIN = 3;

    private final KnownLand land;
    private final Predicate<Sheet> fits;
    private final Map<RoomId, Sheet> sheetOf = new HashMap<>();

    private SheetLayout(KnownLand land, Predicate<Sheet> fits) {
        this.land = land;
        this.fits = fits;
    }

    static List<Sheet> of(KnownLand land, Predicate<Sheet> fits) {
        return new SheetLayout(land, fits).layOut();
    }

    private List<Sheet> layOut() {
        List<RoomId> rooms = land.visited().stream()
                .filter(room -> !room.maze())
                .map(Room::id)
                .toList();
        rooms.forEach(room -> sheetOf.put(room, Sheet.of(room)));
        for (Exit line : linesBetween(rooms)) {
            withLine(line).ifPresent(sheet -> sheet.cells().keySet().forEach(room -> sheetOf.put(room, sheet)));
        }
        return rooms.stream().map(this::sheet).distinct().toList();
    }

    /** One exit for each line. Those between regions come last, so that is where a wide map is cut. */
    private List<Exit> linesBetween(List<RoomId> rooms) {
        return rooms.stream()
                .flatMap(room -> land.exits(room).stream())
                .filter(land::isStraight)
                .filter(exit -> exit.from().number() < exit.to().number()
                        || land.wayBack(exit).isEmpty())
                .sorted(Comparator.comparing(exit -> !regionOf(exit.from()).equals(regionOf(exit.to()))))
                .toList();
    }

    private Optional<Sheet> withLine(Exit line) {
        Sheet near = sheet(line.from());
        List<Sheet> attempts = near.has(line.to()) ? List.of(near) : joins(near, line, sheet(line.to()));
        return attempts.stream()
                .flatMap(attempt -> attempt.withLine(line).stream())
                .filter(fits)
                .findFirst();
    }

    /** The ways to put two sheets side by side, tightest first. */
    private static List<Sheet> joins(Sheet near, Exit line, Sheet far) {
        Point step = Point.toward(line.direction());
        List<Point> partings = Stream.of(Point.ZERO, new Point(step.x(), 0), new Point(0, step.y()))
                .distinct()
                .toList();
        List<Sheet> joins = new ArrayList<>();
        for (int length = 1; length <= LONGEST_JOIN; length++) {
            Point end = near.cell(line.from()).plus(step.times(length));
            for (Point parting : partings) {
                joins.add(near.parted(line.from(), parting).plus(far, line.to(), end));
                joins.add(near.plus(far.parted(line.to(), parting.times(-1)), line.to(), end));
            }
        }
        return joins;
    }

    private Sheet sheet(RoomId room) {
        return Objects.requireNonNull(sheetOf.get(room));
    }

    private String regionOf(RoomId room) {
        return land.world().room(room).region();
    }
}
