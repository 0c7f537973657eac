package wordgames.terminal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jline.utils.InfoCmp.Capability;

/**
 * The text that scrolls up the main screen. It holds back what would push unread rows out of the window, and remembers
 * the latest, to wrap it afresh for a new window.
 */
final class Scrollback {
    private static final int REMEMBERED = 200;
    private static final int WIDEST_PARAGRAPH = 100;
    private static final int ROWS_OF_A_PROMPT = 2;

    /** A paragraph to wrap, or a line to leave as it is. */
    record Passage(Text text, boolean wraps) {
        List<Text> fit(int columns) {
            return wraps ? text.wrapped(Math.min(columns - 1, WIDEST_PARAGRAPH)) : List.of(text);
        }
    }

    private final Device device;
    private final Deque<Passage> latest = new ArrayDeque<>();
    private final Deque<Text> waiting = new ArrayDeque<>();
    private int unread;
    private boolean hasPassingLine;

    Scrollback(Device device) {
        this.device = device;
    }

    synchronized void add(Passage passage) {
        latest.addLast(passage);
        if (latest.size() > REMEMBERED) {
            latest.removeFirst();
        }
        Size window = device.size();
        waiting.addAll(passage.fit(window.columns()));
        show(pageOf(window) - unread);
    }

    /** One last row is worth no pause: all that it pushes out is the command, or a row from the page before. */
    synchronized boolean hasMore() {
        return waiting.size() > 1;
    }

    synchronized void turnPage() {
        unread = 1;
        show(Math.max(1, pageOf(device.size()) - unread));
    }

    /** Shows all that waits, and takes it as read. */
    synchronized void showAll() {
        show(waiting.size());
        unread = 0;
    }

    private static int pageOf(Size window) {
        return window.rows() - ROWS_OF_A_PROMPT;
    }

    private void show(int rows) {
        erasePassingLine();
        for (int row = 0; row < rows && !waiting.isEmpty(); row++) {
            device.writeLine(waiting.removeFirst());
            unread++;
        }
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

    /** Fills the window with the latest text, leaving room for a prompt below it. */
    synchronized void repaint() {
        Size window = device.size();
        List<Text> rows = new ArrayList<>();
        latest.forEach(passage -> rows.addAll(passage.fit(window.columns())));
        int shown = Math.min(rows.size(), Math.max(0, pageOf(window)));
        device.put(Capability.clear_screen);
        rows.subList(rows.size() - shown, rows.size()).forEach(row -> device.writeLine(row.cut(window.columns())));
        device.flush();
    }
}
