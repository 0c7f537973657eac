package wordgames.dragon.chart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.World;
import wordgames.terminal.Text;

/** The player's map: the rooms visited, level by level, with north at the top. */
public final class Chart {
    private static final int LINES_AT_A_GLANCE = 30;

    private final KnownLand land;
    private final int width;
    private final MapGlyphs glyphs;
    private final Labels tightest;
    private final List<Labels> roomier;
    private final Floors floors;

    /** From the top level down. */
    private final List<Drawing> drawings;

    private Chart(KnownLand land, int width, boolean unicode) {
        this.land = land;
        this.width = width;
        this.glyphs = unicode ? MapGlyphs.UNICODE : MapGlyphs.ASCII;
        this.tightest = new Labels(land, 10, 0);
        this.roomier = List.of(new Labels(land, 20, 1), new Labels(land, 14, 1), new Labels(land, 10, 1));
        this.floors = new Floors(land);
        this.drawings = SheetLayout.of(land, sheet -> new Drawing(land, sheet, tightest).width() <= width).stream()
                .map(this::asRoomyAsFits)
                .sorted(Comparator.comparing(
                        drawing -> floors.height(drawing.rooms().get(0)), Comparator.reverseOrder()))
                .toList();
    }

    /** The whole map, as lines to print as they are. They fit any window of 20 columns or more. */
    public static List<String> draw(World world, GameState state, int width, boolean unicode) {
        Chart chart = new Chart(new KnownLand(world, state), width, unicode);
        return chart.linesOf(chart.drawings);
    }

    /** As {@link #draw}, but once the map is too long to take in, only the part where the player is. */
    public static List<String> drawNearby(World world, GameState state, int width, boolean unicode) {
        Chart chart = new Chart(new KnownLand(world, state), width, unicode);
        List<String> whole = chart.linesOf(chart.drawings);
        return whole.size() <= LINES_AT_A_GLANCE
                ? whole
                : chart.linesOf(chart.drawings.stream().filter(chart::hasPlayer).toList());
    }

    private List<String> linesOf(List<Drawing> shown) {
        List<String> lines = new ArrayList<>();
        // With one level, there is nothing for a heading to tell apart.
        boolean hasLevels = drawings.stream().map(this::levelOf).distinct().count() > 1;
        String heading = "";
        for (Drawing drawing : shown) {
            if (hasLevels && !levelOf(drawing).equals(heading)) {
                heading = levelOf(drawing);
                lines.addAll(wrapped("== " + heading + " =="));
            }
            lines.addAll(drawing.lines(glyphs));
            notesOn(drawing).forEach(note -> lines.addAll(wrapped(note)));
            lines.add("");
        }
        lines.addAll(wrapped(keyTo(shown)));
        if (shown.size() < drawings.size()) {
            lines.addAll(wrapped("\"map all\" shows every room that you have visited."));
        }
        return List.copyOf(lines);
    }

    private String keyTo(List<Drawing> shown) {
        if (land.isMaze(land.state().here())) {
            return "You are in a maze, where the map cannot follow.";
        }
        boolean hasNotes = shown.stream().anyMatch(drawing -> !notesOn(drawing).isEmpty());
        return "North is at the top.  ? unexplored  x locked" + (hasNotes ? "  * see the note" : "");
    }

    private boolean hasPlayer(Drawing drawing) {
        return drawing.rooms().contains(land.state().here());
    }

    private String levelOf(Drawing drawing) {
        return floors.name(drawing.rooms().get(0));
    }

    private Drawing asRoomyAsFits(Sheet sheet) {
        return roomier.stream()
                .map(labels -> new Drawing(land, sheet, labels))
                .filter(drawing -> drawing.width() <= width)
                .findFirst()
                .orElseGet(() -> new Drawing(land, sheet, tightest));
    }

    /** Says in words where the explored exits lead that no line can show. */
    private List<String> notesOn(Drawing drawing) {
        List<String> notes = new ArrayList<>();
        List<Exit> explored =
                drawing.looseEnds().stream().filter(land::isExplored).toList();
        for (RoomId room : drawing.rooms()) {
            String ways = explored.stream()
                    .filter(exit -> exit.from().equals(room))
                    .map(exit -> exit.direction().word() + " to " + nameOf(exit.to()))
                    .collect(joining(", "));
            if (!ways.isEmpty()) {
                notes.add("  * " + nameOf(room) + ": " + ways);
            }
        }
        return notes;
    }

    private String nameOf(RoomId room) {
        return land.isMaze(room) ? "a maze" : land.nameOf(room);
    }

    private List<String> wrapped(String sentence) {
        return Text.of(sentence).wrapped(width).stream().map(Text::toString).toList();
    }
}
