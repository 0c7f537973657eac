import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Times start-up as a player meets it: from Enter in a shell to the game's first prompt. */
final class StartBench {
    private static final int ROUNDS = 11;

    private record Start(String name, String command, String prompt, double target, Timings timings) {}

    /** The commands take turns with the baseline, so that whatever else the machine is doing falls on all of them. */
    static void measure(Path jar, Table table) throws IOException {
        String oneLine = Bench.JAVA + " -cp '" + System.getProperty("java.class.path") + "' OneLine";
        Timings baseline = new Timings();
        List<Start> starts = starts(jar);
        try (Shell shell = new Shell()) {
            for (Start start : starts) {
                time(shell, start); // The first run fills the caches.
            }
            for (int round = 0; round < ROUNDS; round++) {
                for (Start start : starts) {
                    baseline.add(shell.start(oneLine, "one line"));
                    shell.awaitExit();
                    start.timings().add(time(shell, start));
                }
            }
        }
        table.heading("Start-up");
        for (Start start : starts) {
            double ratio = start.timings().medianMillis() / baseline.medianMillis();
            table.row(
                    "`" + start.name() + "`",
                    Table.format("%.1fx, %.0f ms", ratio, start.timings().medianMillis()),
                    Table.format("one-line JVM %.0f ms", baseline.medianMillis()),
                    start.target() + "x or less",
                    ratio <= start.target());
        }
    }

    private static List<Start> starts(Path jar) {
        String plain = Bench.JAVA + " -jar '" + jar + "' ";
        String itself = "'" + jar + "' ";
        return List.of(
                start("java -jar games.jar ", plain, "jotto", "Your guess", 9),
                start("java -jar games.jar ", plain, "hangman --offline", "Enter move", 9),
                start("java -jar games.jar ", plain, "dragon", "> ", 20),
                start("./games.jar ", itself, "jotto", "Your guess", 6.5),
                start("./games.jar ", itself, "hangman --offline", "Enter move", 6.5),
                start("./games.jar ", itself, "dragon", "> ", 10.5));
    }

    private static Start start(String shown, String program, String arguments, String prompt, double target) {
        return new Start(shown + arguments, program + arguments, prompt, target, new Timings());
    }

    private static long time(Shell shell, Start start) throws IOException {
        long nanos = shell.start(start.command(), start.prompt());
        shell.interrupt();
        return nanos;
    }
}
