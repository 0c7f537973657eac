import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times turns on the full interface: from the key that makes a move until the game has answered. */
final class TurnBench {
    private static final int TURNS = 600;
    private static final int TARGET_MILLIS = 50;

    /** What ends a painting of the board. */
    private static final String CURSOR_SHOWN = "\u001b[?25h";

    /** The typing, which is not timed, and then the key that ends the turn. */
    private record Move(String typing, String key, String answer) {
        static Move line(String text) {
            return new Move(text, "\r", Shell.READING);
        }

        static Move letter(int letter) {
            return new Move("", Character.toString(letter), CURSOR_SHOWN);
        }
    }

    private final Shell shell;
    private final Table table;
    private final double echoMillis;

    private TurnBench(Shell shell, Table table) throws IOException, InterruptedException {
        this.shell = shell;
        this.table = table;
        this.echoMillis =
                time("cat", "", repeated(List.of(new Move("a", "\r", "a\r\n")))).percentileMillis(99);
    }

    static void measure(Path jar, Table table) throws IOException, InterruptedException {
        List<Move> jotto = new ArrayList<>(Collections.nCopies(20, Move.line("vozhd")));
        jotto.add(Move.line("y"));
        List<Move> hangman =
                new ArrayList<>("zqcalpoy".chars().mapToObj(Move::letter).toList());
        hangman.add(new Move("y", "\r", "Enter move"));
        Process solver =
                new ProcessBuilder(Bench.JAVA, "-jar", jar.toString(), "dragon", "solve", "--seed", "1").start();
        List<Move> dragon = solver.inputReader().lines().map(Move::line).toList();

        table.heading("A turn, kept on disk, at the 99th percentile");
        String games = Bench.JAVA + " -jar '" + jar + "' ";
        try (Shell shell = new Shell()) {
            TurnBench bench = new TurnBench(shell, table);
            bench.report("Jotto", games + "jotto --seed 1", "Your guess", repeated(jotto));
            bench.report("Hangman", games + "hangman --server 0", "Enter move", repeated(hangman));
            bench.report("Dragon", games + "dragon --seed 1", "> ", dragon.subList(0, dragon.size() - 1));
        }
    }

    private static List<Move> repeated(List<Move> game) {
        return Collections.nCopies(TURNS, game).stream()
                .flatMap(List::stream)
                .limit(TURNS)
                .toList();
    }

    private void report(String name, String command, String prompt, List<Move> moves)
            throws IOException, InterruptedException {
        Timings timings = time(command, prompt, moves);
        double slow = timings.percentileMillis(99);
        table.row(
                name + ", " + timings.count() + " turns",
                Table.format("%.1f ms, median %.1f", slow, timings.medianMillis()),
                Table.format("`cat` %.1f ms", echoMillis),
                "under " + TARGET_MILLIS + " ms",
                slow < TARGET_MILLIS);
    }

    /** Plays the moves in as many fresh processes as it takes; the cold first turns count like any other. */
    private Timings time(String command, String prompt, List<Move> moves) throws IOException, InterruptedException {
        Timings timings = new Timings();
        while (timings.count() < TURNS) {
            shell.start(command, prompt);
            Thread.sleep(1000); // The player reads the opening.
            for (Move move : moves) {
                shell.type(move.typing());
                timings.add(shell.time(move.key(), move.answer()));
            }
            shell.interrupt();
        }
        return timings;
    }
}
