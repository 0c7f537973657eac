package wordgames.dragon.chart;

import static java.util.stream.Collectors.toMap;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.terminal.Text;

/** One sheet as boxes and lines. */
final class Drawing {
    private static final int COLUMN_GAP = 4;
    private static final int ROW_GAP = 2;

    private final Travels travels;
    private final Sheet sheet;
    private final Labels labels;
    private final Ruler columns;
    private final Ruler rows;

    Drawing(Travels travels, Sheet sheet, Labels labels) {
        this.travels = travels;
        this.sheet = sheet;
        this.labels = labels;
        Set<RoomId> rooms = sheet.cells().keySet();
        columns = new Ruler(
                rooms.stream().collect(toMap(room -> sheet.cell(room).x(), labels::boxWidth, Math::max)), COLUMN_GAP);
        rows = new Ruler(
                rooms.stream().collect(toMap(room -> sheet.cell(room).y(), labels::boxHeight, Math::max)), ROW_GAP);
    }

    int width() {
        return columns.length();
    }

    List<RoomId> rooms() {
        return travels.visited().stream().map(Room::id).filter(sheet::has).toList();
    }

    /** The exits of its rooms that no line shows. */
    List<Exit> looseEnds() {
        Set<Exit> drawn = new HashSet<>(sheet.lines());
        sheet.lines().forEach(line -> travels.wayBack(line).ifPresent(drawn::add));
        return rooms().stream()
                .flatMap(room -> travels.exits(room).stream())
                .filter(exit -> !drawn.contains(exit))
                .toList();
    }

    List<String> lines(Ink ink) {
        Canvas canvas = new Canvas(columns.length(), rows.length());
        rooms().forEach(room -> drawBox(canvas, ink, room));
        sheet.lines().forEach(line -> drawLine(canvas, ink, line));
        looseEnds().stream()
                .filter(exit -> Point.isOnCompass(exit.direction()))
                .forEach(exit -> drawStub(canvas, ink, exit));
        return canvas.lines();
    }

    private void drawBox(Canvas canvas, Ink ink, RoomId room) {
        Ruler.Span across = columns.span(sheet.cell(room).x());
        Ruler.Span down = rows.span(sheet.cell(room).y());
        boolean heavy = room.equals(travels.state().here());
        for (int y = down.first(); y <= down.last(); y++) {
            for (int x = across.first(); x <= across.last(); x++) {
                canvas.put(new Point(x, y), ink.border(new Point(side(across, x), side(down, y)), heavy));
            }
        }
        int y = down.first() + 1 + (down.size() - labels.boxHeight(room)) / 2;
        for (Text line : labels.of(room)) {
            canvas.write(new Point(across.first() + 1, y++), line.centred(across.size() - 2));
        }
    }

    private static int side(Ruler.Span span, int at) {
        return at == span.first() ? -1 : at == span.last() ? 1 : 0;
    }

    private void drawLine(Canvas canvas, Ink ink, Exit line) {
        Point step = Point.toward(line.direction());
        Point start = outside(line.from(), step);
        Point end = outside(line.to(), step.times(-1));
        for (Point at = start; !at.equals(end); at = at.plus(step)) {
            canvas.put(at, ink.line(step));
        }
        canvas.put(end, travels.wayBack(line).isPresent() ? ink.line(step) : ink.arrow(step));
    }

    private void drawStub(Canvas canvas, Ink ink, Exit exit) {
        Point step = Point.toward(exit.direction());
        Point at = outside(exit.from(), step);
        if (step.y() == 0) {
            canvas.put(at, ink.line(step));
            at = at.plus(step);
        }
        boolean locked = travels.state().is(exit.portal(), Mark.LOCKED);
        canvas.put(at, travels.isExplored(exit) ? '*' : locked ? 'x' : '?');
    }

    /** Where a line leaves a box. The gaps are twice as wide as high, so a diagonal starts a column further out. */
    private Point outside(RoomId room, Point step) {
        Point cell = sheet.cell(room);
        Point edge = new Point(
                columns.span(cell.x()).at(step.x()), rows.span(cell.y()).at(step.y()));
        return edge.plus(step.isDiagonal() ? new Point(2 * step.x(), step.y()) : step);
    }
}
