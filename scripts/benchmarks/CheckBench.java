import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Measures the authors' tools: how the quick part of {@code check} grows, and how long a solution and a hint take. */
final class CheckBench {
    private static final int ROOMS = 700;
    private static final int GROWTH = 10;
    private static final int SOLVE_SECONDS = 5;
    private static final int HINT_SECONDS = 1;
    private static final int ROOMS_TO_A_LOCK = 5;

    private final Path jar;
    private final Path scratch;

    private CheckBench(Path jar, Path scratch) {
        this.jar = jar;
        this.scratch = scratch;
    }

    static void measure(Path jar, Path scratch, Table table) throws Exception {
        CheckBench bench = new CheckBench(jar, scratch);
        table.heading("Checking and solving a world");
        for (int rooms : List.of(ROOMS / GROWTH, ROOMS)) {
            double small = bench.quickCheck(rooms);
            double large = bench.quickCheck(rooms * GROWTH);
            table.row(
                    Table.format("`check --quick`, %,d rooms", rooms * GROWTH),
                    Table.format("%.1f s", large),
                    Table.format("%.1f s for %d", small, rooms),
                    "at most " + GROWTH + " times as long",
                    large <= GROWTH * small);
        }
        double solve = bench.seconds("", "north", "solve", "--seed", "1");
        table.row("`solve`", Table.format("%.1f s", solve), "", "under " + SOLVE_SECONDS + " s", solve < SOLVE_SECONDS);
        double hint = bench.seconds("look\nhint\n", "again for more", "--seed", "1")
                - bench.seconds("look\n", "> look", "--seed", "1");
        table.row(
                "A game's first `hint`",
                Table.format("%.2f s", hint),
                "",
                "under " + HINT_SECONDS + " s",
                hint < HINT_SECONDS);
    }

    private double quickCheck(int rooms) throws Exception {
        Path world = Files.writeString(scratch.resolve("locks.yaml"), world(rooms));
        return seconds("", "0 errors", "check", "--quick", world.toString());
    }

    /** A corridor with scenery in each room, and a locked door in every fifth whose key may lie anywhere before it. */
    private static String world(int rooms) {
        StringBuilder halls = new StringBuilder("format: 2\nid: locks\ntitle: Locks\nrooms:\n");
        StringBuilder portals = new StringBuilder("portals:\n");
        StringBuilder keys = new StringBuilder("artifacts:\n");
        for (int room = 0; room < rooms; room++) {
            int lock = room / ROOMS_TO_A_LOCK;
            boolean locked = room % ROOMS_TO_A_LOCK == ROOMS_TO_A_LOCK - 1;
            halls.append("  r%d: {name: Hall, region: wing%d, description: A bench., scenery: {bench: It is hard.}}\n"
                    .formatted(room, lock));
            portals.append("  p%1$d: {from: r%1$d, direction: east, to: r%2$d, description: a door%3$s}\n"
                    .formatted(room, room + 1, locked ? ", door: locked, key: k" + lock : ""));
            if (locked) {
                keys.append("  k%1$d: {name: key, description: It is iron., in: wing%1$d}\n".formatted(lock));
            }
        }
        halls.append(
                "  r%d: {name: End, description: Bare., actions: {verbs: bow, message: Bravo., effects: {win: Done.}}}\n"
                        .formatted(rooms));
        return halls.append(portals).append(keys).toString();
    }

    private double seconds(String input, String expected, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(Bench.JAVA, "-Xmx256m", "-jar", jar.toString(), "dragon"));
        command.addAll(List.of(arguments));
        Path output = scratch.resolve("check.out");
        ProcessBuilder run = new ProcessBuilder(command)
                .redirectInput(
                        Files.writeString(scratch.resolve("check.in"), input).toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        long began = System.nanoTime();
        run.start().waitFor();
        double seconds = (System.nanoTime() - began) / 1e9;
        if (!Files.readString(output).contains(expected)) {
            throw new IOException(command + " did not print \"" + expected + "\"");
        }
        return seconds;
    }
}
