package wordgames.terminal;

import java.util.List;
import java.util.Optional;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.InfoCmp.Capability;

/**
 * The prompt under scrolling text, with history and Tab completion. The status bar is part of the prompt and goes with
 * it, so that the terminal's own scrollback holds the story alone.
 */
final class PromptEditor extends Editor {
    private final Device device;
    private final Scrollback scrollback;

    PromptEditor(Device device, Scrollback scrollback) {
        super(device, device::takeKeyboard);
        this.device = device;
        this.scrollback = scrollback;
        setVariable(COMPLETION_STYLE_LIST_BACKGROUND, "bg:default");
        setVariable(COMPLETION_STYLE_STARTING, "bold");
    }

    Optional<String> ask(Prompt prompt) {
        return edit(textOf(prompt), prompt);
    }

    private String textOf(Prompt asked) {
        String label = device.ansi(Text.of(Style.STRONG, asked.label()));
        return asked.status().isEmpty()
                ? label
                : device.ansi(asked.status().fit(device.size().columns() - 1)) + "\n" + label;
    }

    @Override
    protected synchronized void handleSignal(Signal signal) {
        super.handleSignal(signal);
        device.put(Capability.keypad_xmit);
        erase(); // Or JLine would take the cursor to be where it left it, and climb into the text.
        scrollback.repaint();
        measureWindow();
        setPrompt(textOf(asked()).replace("%", "%%"));
        post = null; // A list of completions, laid out for the old window.
        redrawLine();
        redisplay();
    }

    /** JLine believes a terminal that reports no size, as a container's does, and then finds no room for the line. */
    @Override
    protected void redisplay(boolean flush) {
        if (size.getColumns() == 0 || size.getRows() == 0) {
            measureWindow();
        }
        super.redisplay(flush);
    }

    private void measureWindow() {
        Size window = device.size();
        size.copy(new org.jline.terminal.Size(window.columns(), window.rows()));
        display.resize(window.rows(), window.columns());
    }

    /** Lets another thread print above the prompt, which keeps what has been typed. */
    void above(Runnable printing) {
        lock.lock();
        try {
            erase();
            device.flush();
            printing.run();
            if (isReading()) {
                redisplay();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Takes the prompt off the screen, if it is there. */
    void erase() {
        if (isReading()) {
            display.update(List.of(), 0);
        }
    }
}
