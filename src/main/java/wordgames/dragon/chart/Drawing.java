package wordgames.dragon.chart;

import static java.util.stream.Collectors.toMap;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.terminal.Text;

/** One sheet as boxes and lines. */
final class Drawing {
    private static final int COLUMN_GAP = 4;
    private static final int ROW_GAP = 2;

    private final KnownLand land;
    private final Sheet sheet;
    private final Labels labels;
    private final GridAxis columns;
    private final GridAxis rows;

    Drawing(KnownLand land, Sheet sheet, Labels labels) {
        this.land = land;
        this.sheet = sheet;
        this.labels = labels;
        Set<RoomId> rooms = sheet.cells().keySet();
        columns = new GridAxis(
                rooms.stream().collect(toMap(room -> sheet.cell(room).x(), labels::boxWidth, Math::max)), COLUMN_GAP);
        rows = new GridAxis(
                rooms.stream().collect(toMap(room -> sheet.cell(room).y(), labels::boxHeight, Math::max)), ROW_GAP);
    }

    int width() {
        return columns.length();
    }

    List<RoomId> rooms() {
        return land.visited().stream().map(Room::id).filter(sheet::has).toList();
    }

    /** The exits of its rooms that no line shows. */
    List<Exit> looseEnds() {
        Set<Exit> drawn = new HashSet<>(sheet.lines());
        sheet.lines().forEach(line -> land.wayBack(line).ifPresent(drawn::add));
        return rooms().stream()
                .flatMap(room -> land.exits(room).stream())
                .filter(exit -> !drawn.contains(exit))
                .toList();
    }

    List<String> lines(MapGlyphs glyphs) {
        Canvas canvas = new Canvas(columns.length(), rows.length());
        rooms().forEach(room -> drawBox(canvas, glyphs, room));
        sheet.lines().forEach(line -> drawLine(canvas, glyphs, line));
        looseEnds().stream()
                .filter(exit -> Point.isOnCompass(exit.direction()))
                .forEach(exit -> drawStub(canvas, glyphs, exit));
        return canvas.lines();
    }

    private void drawBox(Canvas canvas, MapGlyphs glyphs, RoomId room) {
        GridAxis.Span across = columns.span(sheet.cell(room).x());
        GridAxis.Span down = rows.span(sheet.cell(room).y());
        boolean heavy = room.equals(land.state().here());
        for (int y = down.first(); y <= down.last(); y++) {
            for (int x = across.first(); x <= across.last(); x++) {
                canvas.put(new Point(x, y), glyphs.border(new Point(side(across, x), side(down, y)), heavy));
            }
        }
        int y = down.first() + 1 + (down.size() - labels.boxHeight(room)) / 2;
        for (Text line : labels.of(room)) {
            canvas.write(new Point(across.first() + 1, y++), line.centred(across.size() - 2));
        }
    }

    private static int side(GridAxis.Span span, int at) {
        return at == span.first() ? -1 : at == span.last() ? 1 : 0;
    }

    private void drawLine(Canvas canvas, MapGlyphs glyphs, Exit line) {
        Point step = Point.toward(line.direction());
        Point start = outside(line.from(), step);
        Point end = outside(line.to(), step.times(-1));
        for (Point at = start; !at.equals(end); at = at.plus(step)) {
            canvas.put(at, glyphs.line(step));
        }
        canvas.put(end, land.wayBack(line).isPresent() ? glyphs.line(step) : glyphs.arrow(step));
        if (land.isLocked(line)) {
            canvas.put(step.y() == 0 ? start.plus(step) : start, 'x');
        }
    }

    private void drawStub(Canvas canvas, MapGlyphs glyphs, Exit exit) {
        Point step = Point.toward(exit.direction());
        Point at = outside(exit.from(), step);
        if (step.y() == 0) {
            canvas.put(at, glyphs.line(step));
            at = at.plus(step);
        }
        canvas.put(at, land.isExplored(exit) ? '*' : land.isLocked(exit) ? 'x' : '?');
    }

    /** Where a line leaves a box. The gaps are twice as wide as high, so a diagonal starts a column further out. */
    private Point outside(RoomId room, Point step) {
        Point cell = sheet.cell(room);
        Point edge = new Point(
                columns.span(cell.x()).at(step.x()), rows.span(cell.y()).at(step.y()));
        return edge.plus(step.isDiagonal() ? new Point(2 * step.x(), step.y()) : step);
    }
}
