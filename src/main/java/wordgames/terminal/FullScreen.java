package wordgames.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** Paints boards on the terminal's alternate screen. Signals arrive on other threads, so painting holds the lock. */
final class FullScreen implements Screen {
    private final Device device;
    private final Size minimum;
    private final List<String> notices;
    private final Runnable afterClosing;

    private @Nullable BoardEditor editor;
    private Board board = window -> Frame.of(List.of());
    private Typing typing = Typing.NOTHING;
    private List<String> painted = List.of();
    private boolean showing;
    private boolean closed;

    FullScreen(Device device, Size minimum, List<String> notices, Runnable afterClosing) {
        this.device = device;
        this.minimum = minimum;
        this.notices = new ArrayList<>(notices);
        this.afterClosing = afterClosing;
    }

    private synchronized void show(Board newBoard) {
        board = newBoard;
        typing = Typing.NOTHING;
        paint();
    }

    @Override
    public Optional<Key> readKey(Board newBoard) {
        show(newBoard);
        Keyboard keyboard = new Keyboard(device.jline().reader());
        Optional<Key> key = keyboard.next();
        while (key.isPresent() && !device.size().holds(minimum)) { // No move is made blind.
            key = keyboard.next();
        }
        device.holdIfEnding();
        clearNotices();
        return key;
    }

    @Override
    public Optional<String> readLine(Board newBoard, Prompt prompt) {
        show(newBoard);
        if (editor == null) {
            editor = new BoardEditor(device, this::repaint, this::showTyping);
        }
        Optional<String> line = editor.edit("", prompt);
        clearNotices();
        if (line.isPresent() && line.get().length() > LineInput.LIMIT) {
            addNotice(LineInput.TOO_LONG);
            return readLine(newBoard, prompt);
        }
        return line;
    }

    synchronized void addNotice(String sentence) {
        notices.add(sentence);
        if (showing) {
            paint();
        }
    }

    private synchronized void clearNotices() {
        notices.clear();
    }

    /** A pasted line is painted once, when all of it is in. */
    private synchronized void showTyping(Typing now) {
        typing = now;
        if (!device.hasKeysWaiting()) {
            paint();
        }
    }

    /** Paints from nothing, since the window may hold anything by now. */
    synchronized void repaint() {
        whileOurs(() -> {
            device.takeKeyboard();
            device.put(Capability.keypad_xmit);
            painted = List.of();
            paintFrame();
        });
    }

    private void paint() {
        whileOurs(this::paintFrame);
    }

    private void whileOurs(Runnable painting) {
        if (!closed) {
            device.suspension().skipping(painting);
        }
    }

    private void paintFrame() {
        if (!showing) {
            device.takeKeyboard();
            device.put(Capability.enter_ca_mode);
            showing = true;
        }
        Size window = device.size();
        Frame frame = Layout.of(board, notices, window, minimum);
        List<Text> rows = new ArrayList<>(frame.rows());
        device.put(Capability.cursor_invisible);
        if (frame.hasPrompt()) {
            Text prompt = rows.get(frame.promptRow());
            Typing visible = typing.within(window.columns() - prompt.width());
            Text upToCursor = prompt.then(visible.before());
            rows.set(frame.promptRow(), upToCursor.then(visible.after()));
            paintRows(rows, window);
            device.put(Capability.cursor_address, frame.promptRow(), upToCursor.width());
            device.put(Capability.cursor_normal);
        } else {
            paintRows(rows, window);
        }
        device.flush();
    }

    /** Writes only the rows that have changed, so that nothing flickers. */
    private void paintRows(List<Text> rows, Size window) {
        List<String> wanted = new ArrayList<>();
        for (int row = 0; row < window.rows(); row++) {
            Text text = row < rows.size() ? rows.get(row).cut(window.columns()) : Text.EMPTY;
            wanted.add(device.ansi(text));
            if (row >= painted.size() || !painted.get(row).equals(wanted.get(row))) {
                device.put(Capability.cursor_address, row, 0);
                device.put(Capability.clr_eol);
                device.write(text);
            }
        }
        painted = wanted;
    }

    /** Goes back to the main screen until the next painting. */
    synchronized void leave() {
        if (showing) {
            device.put(Capability.clear_screen); // For terminals that have no alternate screen.
            device.put(Capability.exit_ca_mode);
            device.put(Capability.cursor_normal);
            device.flush();
            showing = false;
            painted = List.of();
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
            leave();
        }
        afterClosing.run();
    }
}
