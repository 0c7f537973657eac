package wordgames.terminal;

import java.util.Optional;

/** Pauses at {@code [More]} until the player has read all that did not fit the window. */
final class Pager {
    private static final Text MORE = Text.of(Style.SELECTED, "[More]").then(Style.FAINT, " Press Space.");

    private final Device device;
    private final Scrollback scrollback;
    private volatile boolean paused;

    Pager(Device device, Scrollback scrollback) {
        this.device = device;
        this.scrollback = scrollback;
    }

    /** A player who starts on the next command, or has pasted one, gets the rest at once and loses no key. */
    void showWhatWaits() {
        Keyboard keyboard = new Keyboard(device.jline().reader());
        while (scrollback.hasMore()) {
            scrollback.showPassing(MORE);
            paused = true;
            Optional<Key> key = keyboard.nextUnlessTyping();
            paused = false;
            device.holdIfEnding();
            if (key.isEmpty() || key.get() == Key.Special.ESCAPE) {
                break;
            }
            scrollback.turnPage();
        }
        scrollback.showAll();
    }

    /** After a resize, a warning or Ctrl-Z. */
    void repaint() {
        if (paused) {
            device.takeKeyboard();
            scrollback.showPassing(MORE);
        }
    }
}
