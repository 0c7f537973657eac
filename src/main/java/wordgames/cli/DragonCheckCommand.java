package wordgames.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wordgames.dragon.authoring.CheckReport;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.terminal.Terminal;

@Command(name = "check", description = "Find a world's mistakes and prove that it can be won; exit with 1 on an error.")
final class DragonCheckCommand implements Callable<Integer> {
    private final Context context;

    @Spec
    private CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A world file or a built-in world (default: dragon).")
    private String world = WorldFiles.DEFAULT;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "Solve and replay the games of seeds 1 to N (default: ${DEFAULT-VALUE}).")
    private int seeds = 20;

    @Option(names = "--plain", description = "Use plain lines, with no colour or progress bar.")
    private boolean plain;

    DragonCheckCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (seeds < 1) {
            throw new ParameterException(command.commandLine(), "--seeds must be 1 or more, not " + seeds);
        }
        Rules rules = new Rules(WorldFiles.open(world));
        try (Terminal terminal = context.openTerminal(plain)) {
            return new CheckReport(terminal, seeds).print(rules) ? ExitCode.OK : ExitCode.SOFTWARE;
        }
    }
}
