package wordgames.terminal;

import java.util.List;
import java.util.Optional;
import org.jline.reader.Candidate;
import org.jline.reader.ParsedLine;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.InfoCmp.Capability;

/**
 * The prompt under scrolling text, with history and Tab completion. The status bar is part of the prompt and goes with
 * it, so that the terminal's own scrollback holds the story alone.
 */
final class PromptEditor extends Editor {
    private static final int ROWS_OF_A_PROMPT = 2;

    private final Device device;
    private final Scrollback scrollback;
    private volatile Prompt asked = Prompt.of("");

    PromptEditor(Device device, Scrollback scrollback) {
        super(device, device::takeKeyboard);
        this.device = device;
        this.scrollback = scrollback;
        setCompleter((reader, line, candidates) -> complete(line, candidates));
        setVariable(COMPLETION_STYLE_LIST_BACKGROUND, "bg:default");
        setVariable(COMPLETION_STYLE_STARTING, "bold");
        unsetOpt(Option.AUTO_MENU);
        unsetOpt(Option.COMPLETE_MATCHER_TYPO);
    }

    Optional<String> ask(Prompt newPrompt) {
        asked = newPrompt;
        return edit(promptText());
    }

    private String promptText() {
        String label = device.ansi(Text.of(Style.STRONG, asked.label()));
        return asked.status().isEmpty()
                ? label
                : device.ansi(asked.status().fit(device.size().columns() - 1)) + "\n" + label;
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        String before = line.line().substring(0, line.cursor() - line.wordCursor());
        for (String word : asked.completions().apply(before)) {
            candidates.add(new Candidate(Text.of(word).toString()));
        }
    }

    @Override
    protected synchronized void handleSignal(Signal signal) {
        super.handleSignal(signal);
        device.put(Capability.keypad_xmit);
        erase(); // Or JLine would take the cursor to be where it left it, and climb into the text.
        scrollback.repaint(ROWS_OF_A_PROMPT);
        Size window = device.size();
        size.copy(new org.jline.terminal.Size(window.columns(), window.rows()));
        display.resize(window.rows(), window.columns());
        setPrompt(promptText().replace("%", "%%"));
        post = null; // A list of completions, laid out for the old window.
        redrawLine();
        redisplay();
    }

    /** Takes the prompt off the screen, if it is there. */
    void erase() {
        if (isReading()) {
            display.update(List.of(), 0);
        }
    }
}
