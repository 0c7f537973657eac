package wordgames.terminal;

import java.util.ArrayList;
import java.util.List;

/** Fits a board, and the notices above it, into a window. */
final class Layout {
    private Layout() {}

    static Frame of(Board board, List<String> notices, Size window, Size minimum) {
        if (!window.holds(minimum)) {
            return tooSmall(window, minimum);
        }
        Frame frame = board.draw(window);
        List<Text> rows = new ArrayList<>();
        for (String notice : notices) {
            rows.addAll(Text.of(Style.NOTICE, notice).wrapped(window.columns()));
        }
        rows.subList(Math.min(rows.size(), window.rows() / 2), rows.size()).clear();
        int height = Math.min(frame.rows().size(), window.rows());
        int room = window.rows() - rows.size();
        int promptRow = -1;
        // Notices push the board down, and what gives way is first its blank rows and then its top.
        int excess = Math.max(0, height - room);
        int blanks = (int)
                frame.rows().stream().limit(height).filter(Layout::isBlank).count();
        int top = Math.max(0, excess - blanks);
        for (int row = 0; row < height; row++) {
            Text text = frame.rows().get(row);
            if (row == frame.promptRow()) {
                promptRow = rows.size();
            } else if (excess > 0 && (isBlank(text) || top-- > 0)) {
                excess--;
                continue;
            }
            rows.add(text);
        }
        return new Frame(rows, promptRow);
    }

    private static boolean isBlank(Text row) {
        return row.toString().isBlank();
    }

    private static Frame tooSmall(Size window, Size minimum) {
        String plea = "Window too small. Enlarge it to " + minimum.columns() + "x" + minimum.rows() + ".";
        return Frame.of(Text.of(plea).wrapped(window.columns()));
    }
}
