package wordgames.cli;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wordgames.dragon.authoring.AuthorsWalkthrough;
import wordgames.dragon.authoring.CheckReport;
import wordgames.dragon.authoring.Playtest;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.terminal.Terminal;

@Command(
        name = "check",
        description = "Find a world's mistakes and dead ends, and prove that it can be won; exit with 1 on an error.")
final class DragonCheckCommand implements Callable<Integer> {
    private final Context context;

    @Spec
    private CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = BuiltInWorlds.LABEL,
            completionCandidates = BuiltInWorlds.class,
            description = "A world file or a built-in world (default: dragon).")
    private String world = WorldFiles.DEFAULT;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Solve and replay the games of seeds 1 to N (default: ${DEFAULT-VALUE}).")
    private int seeds = 20;

    @Option(
            names = "--budget",
            paramLabel = "TURNS",
            description = "Play at most this many turns in looking for dead ends (default: some seconds' worth).")
    private @Nullable Long budget;

    @Option(
            names = "--walkthrough",
            paramLabel = "FILE",
            description = "Take your own commands, one a line, as proof that the game can be won.")
    private @Nullable String walkthrough;

    @Option(names = "--seed", paramLabel = "N", description = "The game that the walkthrough is for (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--quick", description = "Play no game: report only what can be told at once.")
    private boolean quick;

    @Option(names = "--plain", description = "Use plain lines, with no colour or progress bar.")
    private boolean plain;

    DragonCheckCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (seeds < 1) {
            throw new ParameterException(command.commandLine(), "--seeds must be 1 or more, not " + seeds);
        } else if (budget != null && budget < 0) {
            throw new ParameterException(command.commandLine(), "--budget must be 0 or more, not " + budget);
        } else if (seed != null && walkthrough == null) {
            throw new ParameterException(command.commandLine(), "--seed goes with --walkthrough; did you mean --seeds");
        } else if (quick && walkthrough != null) {
            throw new ParameterException(command.commandLine(), "--quick plays nothing, so it takes no --walkthrough");
        }
        Rules rules = new Rules(WorldFiles.open(world));
        Optional<AuthorsWalkthrough> proof =
                Optional.ofNullable(walkthrough).map(file -> AuthorsWalkthrough.read(file, seed == null ? 1 : seed));
        long turns = budget == null ? Playtest.defaultBudget(rules.world()) : budget;
        try (Terminal terminal = context.openTerminal(plain)) {
            CheckReport report = new CheckReport(terminal, rules);
            boolean passed = quick ? report.printQuickly() : report.print(seeds, turns, proof);
            return passed ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }
}
