package wordgames.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wordgames.dragon.authoring.StarterWorld;
import wordgames.dragon.world.file.WorldFiles;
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
        StarterWorld.writeTo(file);
        try (Terminal terminal = context.openTerminal(true)) {
            terminal.print("Wrote " + file + ".");
            terminal.print("  Play it:   games dragon --world " + asArgument(file));
            terminal.print("  Check it:  games dragon check " + asArgument(file));
        }
    }

    /** The file as it must be typed: a bare "cellar" would mean the built-in world. */
    static String asArgument(Path file) {
        String path =
                (WorldFiles.BUILT_IN.contains(file.toString()) ? Path.of(".").resolve(file) : file).toString();
        return path.contains(" ") ? '"' + path + '"' : path;
    }
}
