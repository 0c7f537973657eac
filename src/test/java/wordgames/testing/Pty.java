package wordgames.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A shell on a real 80×24 pseudo-terminal, in a private tmux server, where {@code games} runs the packaged jar. Without
 * tmux the test is skipped.
 */
public final class Pty implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Pattern EXIT = Pattern.compile("\\[exit (\\d+)]");

    private final Path folder = Scratch.folder();
    private final String server = "games-" + folder.getFileName();
    private int commands;

    private Pty() {}

    /** Starts the jar with these arguments. */
    public static Pty play(String... arguments) {
        return shell().run("games " + Stream.of(arguments).map(Pty::quoted).collect(Collectors.joining(" ")));
    }

    /** A shell that waits for {@link #run}. Its {@code GAMES_HOME} is {@link #home()}. */
    public static Pty shell() {
        assumeTrue(isInstalled("tmux"), "tmux is not installed, so this test of the full interface is skipped");
        Pty pty = new Pty();
        pty.tmux("new-session", "-d", "-x", "80", "-y", "24", "exec bash --norc --noprofile --noediting");
        pty.enter(
                "unset NO_COLOR HISTFILE; PS1='$ '; games() { \"$JAVA\" -XX:TieredStopAtLevel=1 -jar \"$JAR\" \"$@\"; }");
        return pty;
    }

    /** Clears the window and starts a shell command, such as {@code NO_COLOR=1 games jotto}. */
    public Pty run(String command) {
        String title = "command " + ++commands;
        enter("PROMPT_COMMAND='echo \"[exit $?]\"; PROMPT_COMMAND='; printf '\\033[H\\033[2J\\033]2;" + title + "\\a'; "
                + command);
        await("the command to start", screen -> ask("pane_title").equals(title));
        return this;
    }

    public Path home() {
        return folder.resolve("home");
    }

    public void type(String characters) {
        tmux("send-keys", "-l", "--", characters.replaceFirst(";$", "\\\\;"));
    }

    /** Types a line and presses Enter. */
    public void enter(String line) {
        type(line + "\r");
    }

    /** Presses keys by their tmux names: {@code Left}, {@code F5}, {@code C-c}, {@code M-a}, {@code BSpace}. */
    public void press(String... keys) {
        tmux(Stream.concat(Stream.of("send-keys"), Stream.of(keys)).toArray(String[]::new));
    }

    public void resize(int columns, int rows) {
        tmux("resize-window", "-x", "" + columns, "-y", "" + rows);
    }

    /** Sends a signal, such as {@code TERM}, to the shell's running command. */
    public void signal(String name) {
        ProcessHandle.of(Long.parseLong(ask("pane_pid")))
                .orElseThrow()
                .children()
                .forEach(child ->
                        Run.finish(new ProcessBuilder("sh", "-c", "kill -" + name + " " + child.pid()), new byte[0]));
    }

    /** A file that receives all that is sent to the terminal from now on. */
    public Path tap() {
        Path file = folder.resolve("sent");
        tmux("pipe-pane", "cat > " + quoted(file.toString()));
        return file;
    }

    /** What the window shows, without trailing spaces. */
    public String screen() {
        return tmux("capture-pane", "-p");
    }

    /** The screen with the escape sequences of its styles. */
    public String styledScreen() {
        return tmux("capture-pane", "-p", "-e");
    }

    /** Waits for the text to appear, and returns the screen. */
    public String await(String text) {
        return await("\"" + text + "\"", screen -> screen.contains(text));
    }

    public String await(String what, Predicate<String> condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (String screen = screen(); ; screen = screen()) {
            if (condition.test(screen)) {
                return screen;
            } else if (System.nanoTime() > deadline) {
                throw new AssertionError("Waited in vain for " + what + " on this screen:\n" + screen);
            }
            LockSupport.parkNanos(Duration.ofMillis(40).toNanos());
        }
    }

    /** Waits for the command to end or be suspended, and returns its exit code. */
    public int awaitExit() {
        MatchResult exit = EXIT.matcher(await("the exit", EXIT.asPredicate()))
                .results()
                .findFirst()
                .orElseThrow();
        return Integer.parseInt(exit.group(1));
    }

    /** The value of a tmux variable, such as {@code alternate_on} or {@code cursor_flag}. */
    public String ask(String variable) {
        return tmux("display-message", "-p", "#{" + variable + "}").strip();
    }

    /** The terminal's modes, as {@code stty} tells them, less the {@code line} that JLine fills with noise and Linux ignores. */
    public String modes() {
        return Run.finish(new ProcessBuilder("sh", "-c", "stty -a < " + ask("pane_tty")), new byte[0])
                .out()
                .replaceFirst("line = \\d+;", "");
    }

    @Override
    public void close() {
        tmux("kill-server");
    }

    private String tmux(String... arguments) {
        List<String> command = new ArrayList<>(List.of("tmux", "-u", "-f", "/dev/null", "-L", server));
        command.addAll(List.of(arguments));
        ProcessBuilder client = new ProcessBuilder(command);
        client.environment().put("LC_ALL", "C.UTF-8");
        client.environment().put("JAVA", Run.JAVA);
        client.environment().put("JAR", Run.JAR.toString());
        client.environment().put("GAMES_HOME", home().toString());
        client.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        Outcome outcome = Run.finish(client, new byte[0]);
        if (outcome.exitCode() != 0) {
            throw new AssertionError(command + " failed: " + outcome.err());
        }
        return outcome.out();
    }

    public static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
