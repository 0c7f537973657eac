package wordgames.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import wordgames.Bug;
import wordgames.Failure;
import wordgames.terminal.Terminal;

/** Runs the command that the arguments name, and turns whatever goes wrong into one sentence and an exit code. */
final class Dispatcher {
    private final Context context;

    Dispatcher(Context context) {
        this.context = context;
    }

    int run(List<String> arguments) {
        try {
            return execute(new Commands(context).parse(arguments));
        } catch (ParameterException mistake) {
            return complain(UsageMistake.describe(mistake), ExitCode.USAGE);
        } catch (ExecutionException wrapped) {
            return complain(describe(Objects.requireNonNullElse(wrapped.getCause(), wrapped)), ExitCode.SOFTWARE);
        } catch (RuntimeException | VirtualMachineError | LinkageError crash) {
            return complain(describe(crash), ExitCode.SOFTWARE);
        }
    }

    private int execute(ParseResult parsed) {
        for (ParseResult level = parsed; level != null; level = level.subcommand()) {
            CommandLine command = level.commandSpec().commandLine();
            if (level.isUsageHelpRequested()) {
                return print(command.getUsageMessage(Ansi.OFF));
            } else if (level.isVersionHelpRequested()) {
                return print("Word Games " + Main.class.getPackage().getImplementationVersion());
            } else if (level.hasSubcommand() && !level.matchedOptions().isEmpty()) {
                throw UsageMistake.optionBeforeSubcommand(level);
            }
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static String describe(Throwable trouble) {
        if (trouble instanceof Failure) {
            return String.valueOf(trouble.getMessage());
        } else if (trouble instanceof OutOfMemoryError) {
            return "Java ran out of memory; give it more, as in java -Xmx1g -jar games.jar.";
        }
        return Bug.describe(trouble);
    }

    private int print(String text) {
        try (Terminal terminal = context.openTerminal(true)) {
            terminal.print(text);
        }
        return ExitCode.OK;
    }

    private int complain(String sentence, int exitCode) {
        try (Terminal terminal = context.openTerminal(true)) {
            terminal.warn(sentence);
        }
        return exitCode;
    }
}
