package wordgames.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import wordgames.launcher.Launcher;
import wordgames.launcher.Overview;
import wordgames.storage.DataFolder;

/** The root command, which on its own is the launcher. */
@Command(name = "games", description = "Three word games for the terminal. Without a command: a menu.")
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

    @Option(names = "--plain", description = "Use plain lines for the menu and its games.")
    private boolean plain;

    GamesCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        new Launcher(() -> context.openTerminal(plain), this::overview, line -> start(context, line, plain)).run();
    }

    private Overview overview() {
        DataFolder folder = context.dataFolder();
        return Overview.of(new KeptList(folder).games(), folder, context.clock());
    }

    /** Runs another command, and returns its exit code. */
    static int start(Context context, List<String> commandLine, boolean plain) {
        List<String> arguments = new ArrayList<>(commandLine);
        if (plain) {
            arguments.add("--plain");
        }
        return new Dispatcher(context).run(arguments);
    }
}
