package wordgames.dragon.chart;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.World;
import wordgames.terminal.Text;

/** The player's map: the rooms visited, level by level, with north at the top. */
public final class Chart {
    private static final String KEY = "North is at the top.  ? unexplored  x locked  * see the note";

    private final Travels travels;
    private final int width;
    private final Ink ink;
    private final Labels tightest;
    private final List<Labels> roomier;
    private final List<String> lines = new ArrayList<>();

    private Chart(Travels travels, int width, Ink ink) {
        this.travels = travels;
        this.width = width;
        this.ink = ink;
        this.tightest = new Labels(travels, 10, 0);
        this.roomier = List.of(new Labels(travels, 20, 1), new Labels(travels, 14, 1), new Labels(travels, 10, 1));
    }

    /** Lines to print as they are. They fit any window of 20 columns or more. */
    public static List<String> draw(World world, GameState state, int width, boolean unicode) {
        return new Chart(new Travels(world, state), width, unicode ? Ink.UNICODE : Ink.ASCII).draw();
    }

    private List<String> draw() {
        RoomId here = travels.state().here();
        Levels levels = new Levels(travels);
        List<Drawing> drawings =
                Atlas.of(travels, sheet -> new Drawing(travels, sheet, tightest).width() <= width).stream()
                        .map(this::asRoomyAsFits)
                        .sorted(readingOrder(levels, here))
                        .toList();
        String heading = "";
        for (Drawing drawing : drawings) {
            String level = levels.name(drawing.rooms().get(0));
            if (!level.equals(heading)) {
                heading = level;
                say("== " + level + " ==");
            }
            lines.addAll(drawing.lines(ink));
            addNotes(drawing);
            lines.add("");
        }
        say(travels.isMaze(here) ? "You are in a maze, where the map cannot follow." : KEY);
        return List.copyOf(lines);
    }

    /** From the top down, except that the player's level and sheet come last, to stay in view above the prompt. */
    private static Comparator<Drawing> readingOrder(Levels levels, RoomId here) {
        Function<Drawing, Integer> height =
                drawing -> levels.height(drawing.rooms().get(0));
        return Comparator.comparing(height.andThen(level -> level == levels.height(here)))
                .thenComparing(height, Comparator.reverseOrder())
                .thenComparing(drawing -> drawing.rooms().contains(here));
    }

    private Drawing asRoomyAsFits(Sheet sheet) {
        return roomier.stream()
                .map(labels -> new Drawing(travels, sheet, labels))
                .filter(drawing -> drawing.width() <= width)
                .findFirst()
                .orElseGet(() -> new Drawing(travels, sheet, tightest));
    }

    /** Says in words where the explored exits lead that no line can show. */
    private void addNotes(Drawing drawing) {
        List<Exit> explored =
                drawing.looseEnds().stream().filter(travels::isExplored).toList();
        for (RoomId room : drawing.rooms()) {
            String ways = explored.stream()
                    .filter(exit -> exit.from().equals(room))
                    .map(exit -> exit.direction().word() + " to " + nameOf(exit.to()))
                    .collect(joining(", "));
            if (!ways.isEmpty()) {
                say("  * " + nameOf(room) + ": " + ways);
            }
        }
    }

    private String nameOf(RoomId room) {
        return travels.isMaze(room) ? "a maze" : travels.world().room(room).name();
    }

    private void say(String sentence) {
        Text.of(sentence).wrapped(width).forEach(line -> lines.add(line.toString()));
    }
}
