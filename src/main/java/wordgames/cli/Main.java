package wordgames.cli;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.terminal.Streams;
import wordgames.terminal.Terminals;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Two features of picocli that we do not use, and whose set-up is slow.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.exit(run(List.of(arguments), Streams.ofThisProcess(), Clock.system(ZoneId.systemDefault())));
    }

    /** Runs one command line and returns its exit code. */
    public static int run(List<String> arguments, Streams streams, Clock clock) {
        try (Terminals terminals = new Terminals(streams)) {
            if (looksLikePlay(arguments)) {
                terminals.openEarly();
                if (looksLikeANewAdventure(arguments)) {
                    new Thread(() -> WorldFiles.open(WorldFiles.DEFAULT)).start();
                }
            }
            return new Dispatcher(new Context(streams, terminals, clock)).run(arguments);
        }
    }

    /** A guess made before the arguments are parsed. A wrong one costs only time. */
    private static boolean looksLikePlay(List<String> arguments) {
        return arguments.isEmpty() || (Commands.nameAGame(arguments) && !arguments.contains("--plain"));
    }

    private static boolean looksLikeANewAdventure(List<String> arguments) {
        return String.join(" ", arguments).matches("dragon( --seed[ =]\\S+)?");
    }
}
