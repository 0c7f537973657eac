package wordgames.dragon.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.world.RoomId;
import wordgames.terminal.Text;

/** The words inside the rooms' boxes, at one size. */
final class Labels {
    private static final int LONGEST_WORD = 14;
    private static final int MOST_LINES = 3;

    private final KnownLand land;
    private final int width;
    private final int padding;
    private final Map<RoomId, List<Text>> made = new HashMap<>();

    /** Names wrap at the width, unless a single word is a little longer. */
    Labels(KnownLand land, int width, int padding) {
        this.land = land;
        this.width = width;
        this.padding = padding;
    }

    List<Text> of(RoomId room) {
        return made.computeIfAbsent(room, this::make);
    }

    int boxWidth(RoomId room) {
        return of(room).stream().mapToInt(Text::width).max().orElse(0) + 2 * padding + 2;
    }

    int boxHeight(RoomId room) {
        return of(room).size() + 2;
    }

    private List<Text> make(RoomId room) {
        List<Text> lines = new ArrayList<>(name(land.nameOf(room)));
        String offCompass = land.exits(room).stream()
                .filter(exit -> !Point.isOnCompass(exit.direction()))
                .map(exit -> exit.direction().word() + (land.isExplored(exit) ? "*" : "?"))
                .collect(Collectors.joining(" "));
        if (!offCompass.isEmpty()) {
            lines.addAll(Text.of(offCompass).wrapped(width));
        }
        if (room.equals(land.state().here())) {
            lines.add(Text.of("(you)"));
        }
        return lines;
    }

    private List<Text> name(String name) {
        int longestWord = Stream.of(name.split(" "))
                .mapToInt(word -> Text.of(word).width())
                .max()
                .orElse(0);
        int room = Math.max(width, Math.min(longestWord, LONGEST_WORD));
        List<Text> lines = Text.of(name).wrapped(room);
        if (lines.size() <= MOST_LINES) {
            return lines;
        }
        List<Text> start = new ArrayList<>(lines.subList(0, MOST_LINES - 1));
        start.add(lines.get(MOST_LINES - 1).cut(room - 3).then("..."));
        return start;
    }
}
