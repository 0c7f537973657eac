package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.terminal.Terminal;

@Command(name = "solve", description = "Print commands that win the game of a seed, one a line.")
final class DragonSolveCommand implements Runnable {
    @Option(names = "--world", paramLabel = "NAME|FILE", description = "A built-in world or a file (default: dragon).")
    private String world = WorldFiles.DEFAULT;

    @Mixin
    private PlayOptions play;

    @Override
    public void run() {
        Walkthrough walkthrough = new Walkthrough(new Rules(WorldFiles.open(world)));
        try (Terminal terminal = play.openTerminal()) {
            long seed = play.seed(terminal);
            if (!play.isSeeded() && !terminal.isPiped()) {
                terminal.warn("Seed: " + seed);
            }
            walkthrough.solve(seed).forEach(terminal::print);
        }
    }
}
