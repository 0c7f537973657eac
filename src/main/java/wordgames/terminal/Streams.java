package wordgames.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a process is handed by whoever starts it.
 *
 * @param atKeyboard whether both input and output are a terminal
 * @param console that terminal, if Java can reach it
 */
public record Streams(
        InputStream in,
        OutputStream out,
        OutputStream err,
        Map<String, String> environment,
        boolean atKeyboard,
        @Nullable Console console) {

    public static Streams ofThisProcess() {
        Console console = consoleUnlessRedirected();
        return new Streams(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.getenv(),
                console != null || isGitBashWindow(),
                console);
    }

    /** Whether the full interface is possible. */
    public boolean canDraw() {
        return console != null && !environment.getOrDefault("TERM", "").startsWith("dumb");
    }

    /** Whether plain lines may hold more than ASCII. */
    public boolean unicode() {
        return charset().equals(UTF_8);
    }

    boolean wantsColour() {
        return environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** A pipe always carries UTF-8, so that a script gets the same bytes in every locale. */
    Charset charset() {
        return console == null ? UTF_8 : console.charset();
    }

    /** JDK 22 to 24 offer a console even under redirection, and tell so by a method that JDK 17 lacks. */
    @SuppressWarnings("SystemConsoleNull") // Before JDK 22, null is the only sign of redirection.
    private static @Nullable Console consoleUnlessRedirected() {
        Console console = System.console();
        if (console == null || Runtime.version().feature() < 22) {
            return console;
        }
        try {
            return (boolean) Console.class.getMethod("isTerminal").invoke(console) ? console : null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal is missing", e);
        }
    }

    /** The windows of Git Bash, MSYS2 and Cygwin look like pipes to Java. Only their own programs can tell. */
    private static boolean isGitBashWindow() {
        if (!OSUtils.IS_WINDOWS || System.getenv("TERM") == null) {
            return false;
        }
        try {
            Process test = new ProcessBuilder("test", "-t", "0", "-a", "-t", "1")
                    .inheritIO()
                    .start();
            return test.onExit().join().exitValue() == 0;
        } catch (IOException noUnixPrograms) {
            return false;
        }
    }
}
