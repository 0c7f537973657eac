package wordgames.terminal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import wordgames.Failure;

/** Reaches the terminal through JLine, without starting another process if it can: each one slows start-up. */
final class Connection {
    /** Native code, or else {@code stty}, for a system on which that code cannot be unpacked or run. */
    private static final List<String> PROVIDERS = List.of("jni", "exec");

    /** Held here because a logger that nobody holds forgets its level. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private Connection() {}

    static org.jline.terminal.Terminal open(String type, Charset charset) {
        JLINE_LOG.setLevel(Level.OFF);
        preferBundledDescription(type);
        Failure failure = new Failure("Cannot draw on this terminal; add --plain to play in line mode.");
        for (String provider : PROVIDERS) {
            try {
                return TerminalBuilder.builder()
                        .system(true)
                        .provider(provider)
                        .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                        .encoding(charset)
                        .nativeSignals(false)
                        .dumb(false)
                        .build();
            } catch (IOException | IllegalStateException | LinkageError unavailable) {
                failure.addSuppressed(unavailable);
            }
        }
        throw failure;
    }

    /** For a terminal of a family that it knows, JLine then has no need of {@code infocmp}. */
    private static void preferBundledDescription(String type) {
        if (type.startsWith("xterm")) {
            InfoCmp.setLoadedInfoCmp(type, InfoCmp.getDefaultInfoCmp("xterm-256color"));
        } else if (type.startsWith("screen") || type.startsWith("tmux")) {
            InfoCmp.setLoadedInfoCmp(type, InfoCmp.getDefaultInfoCmp("screen-256color"));
        }
    }
}
