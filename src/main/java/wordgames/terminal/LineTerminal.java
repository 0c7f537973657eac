package wordgames.terminal;

import java.io.BufferedReader;
import java.io.Console;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Optional;
import wordgames.Failure;

/** Line mode: plain lines without a single escape byte, for pipes, scripts and screen readers. */
final class LineTerminal implements Terminal {
    private final Streams streams;
    private final LineInput in;
    private final LineOutput out;
    private final PrintWriter err;
    private final ShutdownTask shutdownTask = new ShutdownTask();

    LineTerminal(Streams streams) {
        this.streams = streams;
        this.in = new LineInput(new BufferedReader(new InputStreamReader(streams.in(), streams.charset())));
        this.out = new LineOutput(streams.out(), streams.charset());
        this.err = new PrintWriter(streams.err(), true, streams.charset());
    }

    @Override
    public boolean isFull() {
        return false;
    }

    @Override
    public boolean isPiped() {
        return !streams.atKeyboard();
    }

    @Override
    public boolean hasUnicode() {
        return false;
    }

    @Override
    public int width() {
        return Size.USUAL.columns();
    }

    @Override
    public void print(Text line) {
        out.write(line + System.lineSeparator());
    }

    @Override
    public void say(Text paragraph) {
        print(paragraph);
    }

    @Override
    public void warn(String sentence) {
        Text.lines(sentence).forEach(err::println);
    }

    @Override
    public void announce(String sentence) {
        print(sentence);
    }

    @Override
    public Optional<String> readLine(Prompt prompt) {
        Optional<String> line = ask(prompt);
        while (line.isPresent() && line.get().length() > LineInput.LIMIT) {
            print(LineInput.TOO_LONG);
            line = ask(prompt);
        }
        return line;
    }

    private Optional<String> ask(Prompt prompt) {
        out.write(Text.of(prompt.label()).toString());
        Console console = streams.console();
        if (prompt.unseen() && console != null) {
            return Optional.ofNullable(console.readPassword()).map(String::new);
        }
        Optional<String> line = out.isBroken() ? Optional.empty() : in.next();
        if (line.isEmpty() || isPiped()) {
            print(Text.of(line.filter(typed -> !prompt.unseen() && typed.length() <= LineInput.LIMIT)
                    .orElse("")));
        }
        return line;
    }

    @Override
    public Screen openScreen(Size minimum) {
        throw new IllegalStateException("line mode has no screen");
    }

    @Override
    public void progress(String label, int done, int total) {
        // A bar that redraws itself is noise to a script or a screen reader.
    }

    @Override
    public void onInterruption(Runnable action) {
        shutdownTask.set(() -> {
            try {
                print("");
                action.run();
            } catch (Failure failure) {
                warn(String.valueOf(failure.getMessage()));
            }
        });
    }

    @Override
    public void close() {
        shutdownTask.cancel();
        out.requireWritten();
    }
}
