package wordgames.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;

/**
 * What a process is handed by whoever starts it.
 *
 * @param atKeyboard whether both input and output are a terminal
 * @param unicode whether the locale is a UTF-8 one
 */
public record Streams(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> environment,
        boolean atKeyboard,
        boolean unicode) {

    public static Streams ofThisProcess() {
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                hasConsole(),
                "UTF-8".equals(System.getProperty("native.encoding")));
    }

    /** Whether the full interface is possible. */
    public boolean canDraw() {
        return atKeyboard && !"dumb".equals(environment.get("TERM"));
    }

    boolean wantsColour() {
        return environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** A pipe always carries UTF-8, so that a script gets the same bytes in every locale. */
    Charset charset() {
        return unicode || !atKeyboard ? UTF_8 : US_ASCII;
    }

    /** JDK 22 to 24 offer a console even under redirection, and tell so by a method that JDK 17 lacks. */
    @SuppressWarnings("SystemConsoleNull") // Before JDK 22, null is the only sign of redirection.
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal is missing", e);
        }
    }
}
