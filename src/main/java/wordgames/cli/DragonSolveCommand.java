package wordgames.cli;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wordgames.dragon.authoring.Playtest;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.terminal.Terminal;

@Command(name = "solve", description = "Print commands that win the game of a seed, one a line.")
final class DragonSolveCommand implements Runnable {
    private final Context context;

    @Option(
            names = "--world",
            paramLabel = BuiltInWorlds.LABEL,
            completionCandidates = BuiltInWorlds.class,
            description = "A built-in world or a file (default: dragon).")
    private String world = WorldFiles.DEFAULT;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The game to solve (default: a new one, named on standard error).")
    private @Nullable Long seed;

    DragonSolveCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        Playtest playtest = new Playtest(new Rules(WorldFiles.open(world)));
        long game = seed != null ? seed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        try (Terminal terminal = context.openTerminal(true)) {
            if (seed == null) {
                terminal.warn("Seed: " + game);
            }
            playtest.solution(game).forEach(terminal::print);
        }
    }
}
