package wordgames.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import wordgames.terminal.Terminal;

/** The root command. */
@Command(
        name = "games",
        description = "Three word games for the terminal.",
        subcommands = {
            JottoCommand.class,
            HangmanCommand.class,
            DragonCommand.class,
            WordServerCommand.class,
            WordListCommand.class,
            StatsCommand.class
        })
final class GamesCommand implements Runnable {
    private final Context context;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    GamesCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        try (Terminal terminal = context.openTerminal(true)) {
            terminal.print("Usage: games COMMAND [OPTIONS]");
        }
    }
}
