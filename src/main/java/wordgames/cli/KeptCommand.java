package wordgames.cli;

import java.time.ZonedDateTime;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordgames.launcher.KeptGameText;
import wordgames.storage.GameStore;
import wordgames.storage.KeptGame;
import wordgames.terminal.Terminal;

@Command(name = "kept", description = "List your unfinished games, and resume or discard one.")
final class KeptCommand implements Callable<Integer> {
    private final Context context;

    @Spec
    private CommandSpec command;

    @Option(names = "--resume", paramLabel = "ID", description = "Take up this game.")
    private @Nullable String resume;

    @Option(names = "--discard", paramLabel = "ID", description = "Delete this game for good.")
    private @Nullable String discard;

    @Option(names = "--plain", description = "Resume the game in plain lines.")
    private boolean plain;

    KeptCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (resume != null && discard != null) {
            throw new ParameterException(command.commandLine(), "Give --resume or --discard, not both");
        }
        KeptList kept = new KeptList(context.dataFolder());
        if (resume != null) {
            return GamesCommand.start(context, KeptGameText.resuming(kept.named(resume)), plain);
        }
        try (Terminal terminal = context.openTerminal(true)) {
            if (discard != null) {
                discard(kept.named(discard), terminal);
            } else {
                list(kept, terminal);
            }
        }
        return ExitCode.OK;
    }

    private void discard(KeptGame game, Terminal terminal) {
        try (GameStore store =
                new GameStore(game.header().game(), context.dataFolder(), context.clock(), false, terminal::warn)) {
            store.discard(game);
        }
        terminal.print("Discarded: " + KeptGameText.what(game) + ".");
    }

    private void list(KeptList kept, Terminal terminal) {
        KeptGameText.table(kept.games(), ZonedDateTime.now(context.clock())).forEach(terminal::print);
        terminal.print(
                kept.games().isEmpty()
                        ? "You have no unfinished games."
                        : "\n\"games kept --resume ID\" takes one up, and \"games kept --discard ID\" deletes it.");
        kept.warnings().forEach(terminal::warn);
    }
}
