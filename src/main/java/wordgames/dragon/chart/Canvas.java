package wordgames.dragon.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wordgames.terminal.Text;

/** Rows of screen columns that can be written in any order. */
final class Canvas {
    private final String[][] rows;

    Canvas(int width, int height) {
        rows = new String[height][width];
        for (String[] row : rows) {
            Arrays.fill(row, " ");
        }
    }

    void put(Point at, char character) {
        rows[at.y()][at.x()] = String.valueOf(character);
    }

    /** The first column holds all the text, since characters and columns do not match one for one. */
    void write(Point at, Text text) {
        if (text.width() > 0) {
            Arrays.fill(rows[at.y()], at.x(), at.x() + text.width(), "");
            rows[at.y()][at.x()] = text.toString();
        }
    }

    /** Leaves out blank rows and repeated ones, which are only lines running on. */
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        String previous = "";
        for (String[] row : rows) {
            String line = String.join("", row).stripTrailing();
            if (!line.isEmpty() && !line.equals(previous)) {
                lines.add(line);
            }
            previous = line;
        }
        return lines;
    }
}
