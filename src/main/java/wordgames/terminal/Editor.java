package wordgames.terminal;

import java.io.IOError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.ParsedLine;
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

    private static final Character MASK = '*';

    private final Device device;
    private final Runnable repaint;
    private volatile Prompt asked = Prompt.of("");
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
        unsetOpt(Option.AUTO_MENU);
        unsetOpt(Option.COMPLETE_MATCHER_TYPO);
        setCompleter((reader, line, candidates) -> complete(line, candidates));
        setVariable(BLINK_MATCHING_PAREN, 0);
        setKeyMap(MAIN);
        CURSOR_KEYS.forEach((keys, widget) -> getKeys().bind(new Reference(widget), "\u001b" + keys));
    }

    /** The line that the player enters; empty at the end of input. */
    Optional<String> edit(String shown, Prompt prompt) {
        device.holdIfEnding();
        asked = prompt;
        try {
            return Optional.of(startAndRead(shown.replace("%", "%%")));
        } catch (UserInterruptException ctrlC) {
            device.interrupt();
            return Optional.empty();
        } catch (EndOfFileException | IOError hungUp) {
            return Optional.empty();
        } finally {
            device.holdIfEnding();
        }
    }

    Prompt asked() {
        return asked;
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        String before = line.line().substring(0, line.cursor() - line.wordCursor());
        for (String word : asked.completions().apply(before)) {
            candidates.add(new Candidate(Text.of(word).toString()));
        }
    }

    /** JLine sets the terminal's modes itself as it starts to read, so Ctrl-Z has to wait until it has. */
    private String startAndRead(String shown) {
        device.suspension().putOff();
        starting = true;
        try {
            return readLine(shown, asked.unseen() ? MASK : null, asked.begun());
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
