package wordgames.terminal;

import java.io.IOError;
import java.util.Map;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal.Signal;
import org.jspecify.annotations.Nullable;

/** JLine's line editor, with its shell syntax switched off: what is typed is what the game gets. */
class Editor extends LineReaderImpl {
    /** As a terminal spells them until JLine has asked for another spelling, and so whenever they are typed ahead. */
    private static final Map<String, String> CURSOR_KEYS = Map.of(
            "[A", UP_LINE_OR_HISTORY,
            "[B", DOWN_LINE_OR_HISTORY,
            "[C", FORWARD_CHAR,
            "[D", BACKWARD_CHAR,
            "[H", BEGINNING_OF_LINE,
            "[F", END_OF_LINE);

    private final Device device;
    private final Runnable repaint;
    private boolean starting;

    Editor(Device device, Runnable repaint) {
        super(device.jline(), "games", null);
        this.device = device;
        this.repaint = repaint;
        setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        setOpt(Option.DISABLE_EVENT_EXPANSION);
        setOpt(Option.CASE_INSENSITIVE);
        setOpt(Option.ERASE_LINE_ON_FINISH);
        unsetOpt(Option.BRACKETED_PASTE); // A pasted block then arrives line by line.
        unsetOpt(Option.INSERT_TAB);
        setVariable(BLINK_MATCHING_PAREN, 0);
        setKeyMap(MAIN);
        CURSOR_KEYS.forEach((keys, widget) -> getKeys().bind(new Reference(widget), "\u001b" + keys));
    }

    /** The line that the player enters; empty at the end of input. */
    Optional<String> edit(String prompt) {
        device.holdIfEnding();
        try {
            return Optional.of(startAndRead(prompt.replace("%", "%%")));
        } catch (UserInterruptException ctrlC) {
            device.interrupt();
            return Optional.empty();
        } catch (EndOfFileException | IOError hungUp) {
            return Optional.empty();
        } finally {
            device.holdIfEnding();
        }
    }

    /** JLine sets the terminal's modes itself as it starts to read, so Ctrl-Z has to wait until it has. */
    private String startAndRead(String prompt) {
        device.suspension().putOff();
        starting = true;
        try {
            return readLine(prompt);
        } finally {
            started();
        }
    }

    @Override
    public Binding readBinding(KeyMap<Binding> keys, @Nullable KeyMap<Binding> local) {
        started();
        return super.readBinding(keys, local);
    }

    private void started() {
        if (starting) {
            starting = false;
            device.suspension().allow();
        }
    }

    /** JLine takes over resizing and resuming while it reads, and would redraw only its own line. */
    @Override
    protected synchronized void handleSignal(Signal signal) {
        repaint.run();
    }
}
