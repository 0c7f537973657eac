package wordgames.terminal;

import java.io.IOError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;
import wordgames.terminal.Scrollback.Passage;

/** The full interface, through JLine. However the process ends, it puts the terminal back as it was. */
final class FullTerminal implements Terminal {
    private static final int WIDTH_OF_PROGRESS_BAR = 30;

    private final Device device;
    private final ShutdownTask shutdownTask;
    private final Scrollback scrollback;
    private final Pager pager;
    private final Terminal standardStreams;

    /** What the next screen must show, since it will hide the main one. */
    private final List<String> notices = new CopyOnWriteArrayList<>();

    /** Printing that waits for the screen to close. */
    private final List<Runnable> heldBack = new ArrayList<>();

    private volatile @Nullable FullScreen screen;
    private volatile @Nullable PromptEditor editor;
    private volatile Runnable onInterruption = () -> {};

    private FullTerminal(Streams streams, Device device, ShutdownTask shutdownTask) {
        this.device = device;
        this.shutdownTask = shutdownTask;
        this.scrollback = new Scrollback(device);
        this.pager = new Pager(device, scrollback);
        this.standardStreams = new LineTerminal(streams);
    }

    static FullTerminal open(Streams streams) {
        ShutdownTask shutdownTask = new ShutdownTask();
        shutdownTask.set(() -> {}); // Takes its place ahead of JLine's own shutdown task.
        FullTerminal terminal = new FullTerminal(streams, new Device(streams), shutdownTask);
        shutdownTask.set(terminal::interrupted);
        terminal.device.watch(terminal::stepAside, terminal::repaint);
        return terminal;
    }

    @Override
    public boolean isFull() {
        return true;
    }

    @Override
    public boolean isPiped() {
        return false;
    }

    @Override
    public boolean hasUnicode() {
        return device.hasUnicode();
    }

    @Override
    public int width() {
        return device.size().columns();
    }

    @Override
    public void print(Text line) {
        onMainScreen(() -> scrollback.add(new Passage(line, false)));
    }

    @Override
    public void say(Text paragraph) {
        onMainScreen(() -> scrollback.add(new Passage(paragraph, true)));
    }

    @Override
    public void warn(String sentence) {
        notice(sentence);
        onMainScreen(() -> {
            scrollback.erasePassingLine();
            PromptEditor reader = editor;
            if (reader == null) {
                standardStreams.warn(sentence);
            } else {
                reader.above(() -> standardStreams.warn(sentence));
            }
            pager.repaint();
        });
    }

    @Override
    public void announce(String sentence) {
        notice(sentence);
        say(sentence);
    }

    private void notice(String sentence) {
        FullScreen open = screen;
        sentence.lines().forEach(open == null ? notices::add : open::addNotice);
    }

    private synchronized void onMainScreen(Runnable printing) {
        if (screen == null) {
            printing.run();
        } else {
            heldBack.add(printing);
        }
    }

    @Override
    public Optional<String> readLine(Prompt prompt) {
        device.holdIfEnding();
        device.takeKeyboard(); // And keeps it, so that what is typed ahead is not echoed into the story.
        PromptEditor reader = editor == null ? new PromptEditor(device, scrollback) : editor;
        editor = reader;
        notices.clear();
        pager.showWhatWaits();
        Optional<String> line = reader.ask(prompt);
        if (line.isPresent() && line.get().length() > LineInput.LIMIT) {
            say(LineInput.TOO_LONG);
            return readLine(prompt);
        }
        print(Text.of(Style.STRONG, prompt.label() + (prompt.unseen() ? "" : line.orElse(""))));
        return line;
    }

    @Override
    public Screen openScreen(Size minimum) {
        device.holdIfEnding();
        scrollback.showAll();
        FullScreen opened = new FullScreen(device, minimum, notices, this::screenClosed);
        notices.clear();
        screen = opened;
        return opened;
    }

    private synchronized void screenClosed() {
        screen = null;
        heldBack.forEach(Runnable::run);
        heldBack.clear();
    }

    @Override
    public void progress(String label, int done, int total) {
        scrollback.showAll();
        if (done >= total) {
            return;
        }
        int filled = (int) ((long) WIDTH_OF_PROGRESS_BAR * done / total);
        scrollback.showPassing(Text.of(label + " ")
                .then(Style.GOOD, (hasUnicode() ? "█" : "#").repeat(filled))
                .then(Style.FAINT, (hasUnicode() ? "░" : "-").repeat(WIDTH_OF_PROGRESS_BAR - filled))
                .then(" " + done + " of " + total));
    }

    @Override
    public void onInterruption(Runnable action) {
        onInterruption = action;
    }

    private void repaint() {
        FullScreen open = screen;
        if (open != null) {
            open.repaint();
        }
        pager.repaint();
    }

    /** Leaves the terminal fit for the shell. */
    private void stepAside() {
        FullScreen open = screen;
        PromptEditor reader = editor;
        try {
            if (open != null) {
                open.leave();
            } else if (reader != null) {
                reader.erase();
            }
            scrollback.erasePassingLine();
            device.restore();
        } catch (IOError hungUp) {
            // There is no terminal left to put right.
        }
    }

    private void interrupted() {
        device.beginEnding();
        giveBack();
        try {
            onInterruption.run();
        } catch (Failure failure) {
            warn(String.valueOf(failure.getMessage()));
        }
        scrollback.showAll();
    }

    private void giveBack() {
        FullScreen open = screen;
        if (open != null) {
            open.close();
        }
        stepAside();
        scrollback.showAll();
    }

    @Override
    public void close() {
        giveBack();
        shutdownTask.cancel();
        device.close();
    }
}
