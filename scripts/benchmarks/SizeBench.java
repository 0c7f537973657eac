import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Measures the jar in a small heap, at ten times the usual size, and past its limits. */
final class SizeBench {
    private static final int SMALL_HEAP = 16;
    private static final int LARGE_HEAP = 256;
    private static final int JAR_TARGET_MEGABYTES = 5;
    private static final int GROWTH_ALLOWED = 10;
    private static final int QUICK_SECONDS = 5;

    /** A run of the jar, which has done its work if it prints the expected text. */
    private record Job(List<String> arguments, Path input, String expected) {}

    private record Result(int exitCode, double seconds, boolean asExpected) {
        boolean succeeded() {
            return exitCode == 0 && asExpected;
        }
    }

    private interface JobOfSize {
        Job of(int size) throws IOException;
    }

    private final Path jar;
    private final Path scratch;
    private final Table table;

    SizeBench(Path jar, Path scratch, Table table) {
        this.jar = jar;
        this.scratch = scratch;
        this.table = table;
    }

    void memory() throws Exception {
        double megabytes = Files.size(jar) / 1e6;
        table.heading("Footprint, and play in `-Xmx16m`");
        table.row(
                "`games.jar`",
                Table.format("%.2f MB", megabytes),
                "",
                "under " + JAR_TARGET_MEGABYTES + " MB",
                megabytes < JAR_TARGET_MEGABYTES);
        String lostGame = "/deduce\n" + "/hint\nvozhd\n".repeat(20);
        fits("Jotto with hints and coach", job("jotto --coach --seed 1", lostGame, "Play again"));
        fits("Jotto, a duel", job("jotto duel --opponent hard --seed 1", "vozhd\n2\nplant\n1\n", "PLANT"));
        fits("Hangman, evil", job("hangman --evil --seed 1", "z\nq\nx\nj\nv\nk\nw\nf\nb\ny\n", "Play again"));
        fits("Hangman, hard", job("hangman --level hard --seed 1", "e\n", "Guesses"));
        run(job("dragon solve --seed 1", "", ""), LARGE_HEAP);
        List<String> plan = Files.readAllLines(output());
        StringBuilder hinted = new StringBuilder();
        for (int step = 0; step < plan.size(); step++) {
            hinted.append(step % 20 == 0 ? "hint\nmap\n" : "")
                    .append(plan.get(step))
                    .append('\n');
        }
        fits("Dragon to a win, with hints", job("dragon --seed 1", hinted.toString(), "You have won!"));
    }

    private void fits(String name, Job job) throws Exception {
        Result small = run(job, SMALL_HEAP);
        table.row(
                name,
                Table.format("%.2f s", small.seconds()),
                Table.format("%.2f s in %d MB", run(job, LARGE_HEAP).seconds(), LARGE_HEAP),
                "plays",
                small.succeeded());
    }

    void scale() throws Exception {
        table.heading("Ten times the size");
        grows(
                "Hangman words",
                1_000_000,
                size -> job("hangman --seed 1 --file", file(Samples.words(size)), "e\n", "Guesses"));
        String walk = "east\n".repeat(100) + "map\n";
        grows(
                "Dragon rooms",
                1_000,
                size -> job("dragon --seed 1 --world", file(Samples.world(size)), walk, "in 100 turns"));
        String lostJotto = "vozhd\n".repeat(20) + "y\n";
        grows("Jotto turns", 100_000, size -> job("jotto --seed 1", lostJotto.repeat(size / 20), "You lost"));
        String wonHangman = "z\nq\nx\nj\nc\na\nl\np\no\ny\ny\n";
        grows("Hangman turns", 100_000, size -> job("hangman --server 0", wonHangman.repeat(size / 10), "have won"));
        String pacing = "east\nwest\n";
        grows(
                "Dragon turns",
                100_000,
                size -> job(
                        "dragon --seed 1 --world",
                        file(Samples.world(10)),
                        pacing.repeat(size / 2),
                        "in " + size + " turns"));
    }

    private void grows(String name, int size, JobOfSize jobs) throws Exception {
        Job usual = jobs.of(size / 10);
        Job tenfold = jobs.of(size);
        double usualSeconds = run(usual, LARGE_HEAP).seconds();
        Result result = run(tenfold, LARGE_HEAP);
        double growth = result.seconds() / usualSeconds;
        int usualHeap = leastHeap(usual);
        int heap = leastHeap(tenfold);
        table.row(
                Table.format("%,d %s", size, name),
                Table.format("%.1fx, %.2f s; %d MB", growth, result.seconds(), heap),
                Table.format("a tenth: %.2f s; %d MB", usualSeconds, usualHeap),
                GROWTH_ALLOWED + "x or less",
                result.succeeded() && growth <= GROWTH_ALLOWED && heap <= GROWTH_ALLOWED * usualHeap);
    }

    private int leastHeap(Job job) throws Exception {
        int megabytes = SMALL_HEAP;
        while (megabytes < LARGE_HEAP && !run(job, megabytes).succeeded()) {
            megabytes *= 2;
        }
        return megabytes;
    }

    void limits() throws Exception {
        Path endless = Path.of("/dev/zero");
        Path gigabyte = file("");
        try (RandomAccessFile sparse = new RandomAccessFile(gigabyte.toFile(), "rw")) {
            sparse.setLength(1L << 30);
        }
        table.heading("Refusals past the limits, in `-Xmx256m`");
        refuses("An endless word file", job("hangman --file", endless, "", "UTF-8"));
        refuses("A word file of 70 MB", job("wordlist check", file("otters\n".repeat(10_000_000)), "", "64 MB"));
        refuses("A 1 GB line as input", new Job(List.of("jotto"), gigabyte, "4,096"));
        refuses("An endless world", job("dragon --world", endless, "", "8 MB"));
        refuses("An endless save", job("dragon --restore", endless, "", "8 MB"));
        refuses("A YAML alias bomb", job("dragon --world", file(Samples.aliasBomb()), "", "alias"));
        refuses("100,000 nested lists", job("dragon --world", file("rooms: " + "[".repeat(100_000)), "", "50"));
    }

    private void refuses(String name, Job job) throws Exception {
        Result result = run(job, LARGE_HEAP);
        table.row(
                name,
                Table.format("%.2f s, exit code %d", result.seconds(), result.exitCode()),
                Table.format(
                        "`--version` %.2f s",
                        run(job("--version", "", ""), LARGE_HEAP).seconds()),
                "under " + QUICK_SECONDS + " s, naming \"" + job.expected() + "\"",
                result.exitCode() == 1 && result.asExpected() && result.seconds() < QUICK_SECONDS);
    }

    private Job job(String arguments, String input, String expected) throws IOException {
        return new Job(List.of(arguments.split(" ")), file(input), expected);
    }

    private Job job(String arguments, Path lastArgument, String input, String expected) throws IOException {
        List<String> all = new ArrayList<>(List.of(arguments.split(" ")));
        all.add(lastArgument.toString());
        return new Job(all, file(input), expected);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(scratch, "bench", ".yaml"), text);
    }

    private Path output() {
        return scratch.resolve("output.txt");
    }

    private Result run(Job job, int heapMegabytes) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(Bench.JAVA, "-Xmx" + heapMegabytes + "m", "-jar", jar.toString()));
        command.addAll(job.arguments());
        long began = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectInput(job.input().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output().toFile())
                .start();
        if (!process.waitFor(1, TimeUnit.MINUTES)) {
            process.destroyForcibly().waitFor();
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        String printed = Files.readString(output()).replaceAll("bench\\d+", "");
        return new Result(process.exitValue(), seconds, printed.contains(job.expected()));
    }
}
