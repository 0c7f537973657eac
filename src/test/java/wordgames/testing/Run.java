package wordgames.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import wordgames.cli.Main;
import wordgames.terminal.Streams;

/** One run of the whole program: {@code Run.of("jotto", "--seed", "1").typing("plant", "quit").play()}. */
public final class Run {
    public static final Path JAR = Path.of("target", "games.jar").toAbsolutePath();

    /** The Java that runs the packaged jar; {@code -Dgames.java=PATH} tries another. */
    static final String JAVA = System.getProperty(
            "games.java",
            Path.of(System.getProperty("java.home"), "bin", "java").toString());

    private final List<String> arguments;
    private final Map<String, String> environment = new HashMap<>();
    private byte[] input = {};
    private Clock clock = Clock.fixed(Instant.parse("2025-03-14T12:00:00Z"), ZoneOffset.UTC);
    private boolean atKeyboard;

    private Run(List<String> arguments) {
        this.arguments = arguments;
        home(Scratch.folder());
    }

    public static Run of(String... arguments) {
        return new Run(List.of(arguments));
    }

    public Run typing(String... lines) {
        return typing(List.of(lines));
    }

    public Run typing(List<String> lines) {
        return input(lines.isEmpty() ? "" : String.join("\n", lines) + "\n");
    }

    /** Standard input, exactly. */
    public Run input(String text) {
        input = text.getBytes(UTF_8);
        return this;
    }

    public Run env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /** The data folder, in place of a fresh one. */
    public Run home(Path folder) {
        return env("GAMES_HOME", folder.toString());
    }

    /** The clock for {@link #play()}, in place of noon on 14 March 2025. */
    public Run clock(Clock newClock) {
        clock = newClock;
        return this;
    }

    /** Has {@link #play()} act as a person in line mode: nothing is echoed, and games are recorded. */
    public Run atKeyboard() {
        atKeyboard = true;
        return this;
    }

    /** Plays in this process. */
    public Outcome play() {
        return play(new ByteArrayInputStream(input), new ByteArrayOutputStream(), new ByteArrayOutputStream());
    }

    Outcome play(InputStream in, ByteArrayOutputStream out, ByteArrayOutputStream err) {
        int exitCode = Main.run(arguments, new Streams(in, out, err, environment, atKeyboard, null), clock);
        return new Outcome(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The packaged jar as a process yet to be started, for tests that talk to it while it runs. */
    public ProcessBuilder jar(String... javaOptions) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(javaOptions));
        command.addAll(List.of("-jar", JAR.toString()));
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().putAll(environment);
        return process;
    }

    /** Plays the packaged jar to its end. */
    public Outcome playJar(String... javaOptions) {
        return finish(jar(javaOptions), input);
    }

    /** Runs any process to its end. */
    public static Outcome finish(ProcessBuilder builder, byte[] input) {
        Path folder = Scratch.folder();
        Path in = folder.resolve("in");
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        try {
            Process process = builder.redirectInput(Files.write(in, input).toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            if (!process.waitFor(3, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError(builder.command() + " did not end");
            }
            Outcome outcome = new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
            for (Path used : List.of(in, out, err, folder)) {
                Files.delete(used);
            }
            return outcome;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }
}
