package wordgames.terminal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jline.utils.InfoCmp.Capability;

/** The text that scrolls up the main screen. It remembers the latest, to wrap it afresh for a new window. */
final class Scrollback {
    private static final int REMEMBERED = 200;
    private static final int WIDEST_PARAGRAPH = 100;

    /** A paragraph to wrap, or a line to leave as it is. */
    record Passage(Text text, boolean wraps) {
        List<Text> fit(int columns) {
            return wraps ? text.wrapped(Math.min(columns - 1, WIDEST_PARAGRAPH)) : List.of(text);
        }
    }

    private final Device device;
    private final Deque<Passage> latest = new ArrayDeque<>();
    private boolean hasPassingLine;

    Scrollback(Device device) {
        this.device = device;
    }

    synchronized void add(Passage passage) {
        erasePassingLine();
        latest.addLast(passage);
        if (latest.size() > REMEMBERED) {
            latest.removeFirst();
        }
        passage.fit(device.size().columns()).forEach(device::writeLine);
        device.flush();
    }

    /** Shows a line that the next one replaces. */
    synchronized void showPassing(Text line) {
        erasePassingLine();
        device.write(line.cut(device.size().columns() - 1));
        device.flush();
        hasPassingLine = true;
    }

    synchronized void erasePassingLine() {
        if (hasPassingLine) {
            device.put(Capability.carriage_return);
            device.put(Capability.clr_eol);
            device.flush();
            hasPassingLine = false;
        }
    }

    /** Fills the window with the latest text, leaving some rows free below it. */
    synchronized void repaint(int rowsToLeave) {
        Size window = device.size();
        List<Text> rows = new ArrayList<>();
        latest.forEach(passage -> rows.addAll(passage.fit(window.columns())));
        int shown = Math.min(rows.size(), Math.max(0, window.rows() - rowsToLeave));
        device.put(Capability.clear_screen);
        rows.subList(rows.size() - shown, rows.size()).forEach(row -> device.writeLine(row.cut(window.columns())));
        device.flush();
    }
}
