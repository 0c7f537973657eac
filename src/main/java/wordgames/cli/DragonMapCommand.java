package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wordgames.dragon.chart.Dot;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.terminal.Terminal;

@Command(name = "map", description = "Print a world's map for Graphviz.")
final class DragonMapCommand implements Runnable {
    private final Context context;

    @Parameters(
            arity = "0..1",
            paramLabel = BuiltInWorlds.LABEL,
            completionCandidates = BuiltInWorlds.class,
            description = "A world file or a built-in world (default: dragon).")
    private String world = WorldFiles.DEFAULT;

    DragonMapCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        try (Terminal terminal = context.openTerminal(true)) {
            Dot.of(WorldFiles.open(world)).forEach(terminal::print);
        }
    }
}
