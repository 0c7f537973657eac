package wordgames.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wordgames.dragon.authoring.Starter;
import wordgames.terminal.Terminal;

@Command(name = "new", description = "Write a small, commented world to make your own.")
final class DragonNewCommand implements Runnable {
    private final Context context;

    @Parameters(paramLabel = "FILE", description = "The file to create, such as myworld.yaml.")
    private Path file = Path.of("");

    DragonNewCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        Starter.writeTo(file);
        try (Terminal terminal = context.openTerminal(true)) {
            terminal.print("Wrote " + file + ".");
            terminal.print("  Play it:   games dragon --world " + file);
            terminal.print("  Check it:  games dragon check " + file);
        }
    }
}
