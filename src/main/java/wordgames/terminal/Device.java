package wordgames.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.Terminal.SignalHandler;
import org.jline.utils.AttributedStyle;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.OSUtils;

/** The real terminal: its modes, its signals and its colours. */
final class Device {
    private static final int EXIT_CODE_OF_CTRL_C = 130;
    private static final String BACK_TO_PLAIN = "\u001b[0m";

    private final org.jline.terminal.Terminal jline;
    private final InputStream keys;
    private final Attributes asFound;
    private final Runnable restoreSpeed;
    private final ShutdownTask afterJLineCloses = new ShutdownTask();
    private final Suspension suspension = new Suspension();
    private final boolean colour;
    private final Charset charset;
    private final Map<Style, String> escapes = new ConcurrentHashMap<>();
    private volatile boolean ending;

    Device(Streams streams) {
        colour = streams.wantsColour();
        // JLine hands a Windows console characters rather than bytes, so its code page does not matter.
        charset = OSUtils.IS_WINDOWS ? UTF_8 : streams.charset();
        jline = Connection.open(streams.environment().getOrDefault("TERM", ""), charset);
        keys = streams.in();
        asFound = jline.getAttributes();
        restoreSpeed = LineSpeed.remember(jline);
        afterJLineCloses.set(restoreSpeed);
        jline.handle(Signal.INT, signal -> interrupt());
    }

    org.jline.terminal.Terminal jline() {
        return jline;
    }

    boolean hasUnicode() {
        return charset.equals(UTF_8);
    }

    Suspension suspension() {
        return suspension;
    }

    /** Ends the process as Ctrl-C ends any other: by way of its shutdown hooks. */
    void interrupt() {
        Runtime.getRuntime().exit(EXIT_CODE_OF_CTRL_C);
    }

    /** Marks that a signal is ending the process, on a thread of its own. */
    void beginEnding() {
        ending = true;
    }

    /** Stops the game's thread for good once the process is ending, so that it cannot play on or take the keyboard. */
    void holdIfEnding() {
        while (ending) {
            LockSupport.park();
        }
    }

    /** Has {@code leave} called before Ctrl-Z stops the process, and {@code repaint} after that or a resize. */
    void watch(Runnable leave, Runnable repaint) {
        jline.handle(Signal.WINCH, signal -> repaint.run());
        jline.handle(Signal.CONT, signal -> repaint.run());
        SignalHandler pause = signal -> {
            suspension.during(() -> {
                leave.run();
                suspend();
            });
            repaint.run();
        };
        jline.handle(Signal.TSTP, OSUtils.IS_WINDOWS ? SignalHandler.SIG_IGN : pause); // Windows has no fg.
    }

    /** Java cannot stop its own process, so a shell sends the signal again while we are not catching it. */
    private void suspend() {
        SignalHandler ours = jline.handle(Signal.TSTP, SignalHandler.SIG_DFL);
        try {
            new ProcessBuilder(
                            "sh", "-c", "kill -TSTP " + ProcessHandle.current().pid())
                    .start()
                    .onExit()
                    .join();
        } catch (IOException noShell) {
            put(Capability.bell);
        } finally {
            jline.handle(Signal.TSTP, ours);
        }
    }

    Size size() {
        try {
            org.jline.terminal.Size told = jline.getSize();
            return told.getColumns() > 0 && told.getRows() > 0
                    ? new Size(told.getColumns(), told.getRows())
                    : Size.USUAL;
        } catch (IOError hungUp) {
            return Size.USUAL;
        }
    }

    /** Keys arrive one by one from now on, without echo. */
    void takeKeyboard() {
        suspension.putOff();
        try {
            jline.enterRawMode();
        } finally {
            suspension.allow();
        }
    }

    /** Whether more keys are waiting already, as in a paste. JLine's own way of looking waits a tenth of a second. */
    boolean hasKeysWaiting() {
        try {
            return keys.available() > 0;
        } catch (IOException hungUp) {
            return false;
        }
    }

    void restore() {
        put(Capability.keypad_local);
        flush();
        jline.setAttributes(asFound);
        restoreSpeed.run();
    }

    void put(Capability capability, Object... parameters) {
        jline.puts(capability, parameters);
    }

    void write(Text text) {
        jline.writer().print(ansi(text));
    }

    void writeLine(Text text) {
        jline.writer().println(ansi(text));
    }

    void flush() {
        jline.flush();
    }

    /** JLine spells only the styles: given the characters too, it would swap box lines for VT100 codes or for ASCII. */
    String ansi(Text text) {
        StringBuilder ansi = new StringBuilder();
        for (Text.Span span : text.spans()) {
            if (span.style() == Style.PLAIN) {
                ansi.append(span.characters());
            } else {
                ansi.append(escapes.computeIfAbsent(span.style(), this::escapeFor))
                        .append(span.characters())
                        .append(BACK_TO_PLAIN);
            }
        }
        return ansi.toString();
    }

    private String escapeFor(Style style) {
        return "\u001b[" + lookOf(style).toAnsi() + "m";
    }

    /** Only the theme's own red, green and magenta, which read on light and dark backgrounds alike. */
    private AttributedStyle lookOf(Style style) {
        return switch (style) {
            case PLAIN -> AttributedStyle.DEFAULT;
            case HEADING, STRONG -> AttributedStyle.BOLD;
            case FAINT -> AttributedStyle.DEFAULT.faint();
            case GOOD -> tinted(AttributedStyle.BOLD, AttributedStyle.GREEN);
            case TILE -> tinted(AttributedStyle.BOLD.inverse(), AttributedStyle.GREEN);
            case BAD -> tinted(AttributedStyle.BOLD, AttributedStyle.RED);
            case NOTICE -> tinted(AttributedStyle.DEFAULT, AttributedStyle.MAGENTA);
            case SELECTED -> AttributedStyle.INVERSE;
        };
    }

    private AttributedStyle tinted(AttributedStyle look, int tint) {
        return colour ? look.foreground(tint) : look;
    }

    void close() {
        jline.handle(Signal.TSTP, SignalHandler.SIG_DFL);
        jline.handle(Signal.CONT, SignalHandler.SIG_DFL);
        jline.handle(Signal.WINCH, SignalHandler.SIG_DFL);
        try {
            afterJLineCloses.cancel();
            jline.close();
            restoreSpeed.run();
        } catch (IOException hungUp) {
            // There is no terminal left to put right.
        }
    }
}
