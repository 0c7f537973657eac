package wordgames.cli;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wordgames.storage.DataFolder;
import wordgames.storage.GameName;
import wordgames.storage.GameStore;
import wordgames.terminal.Terminal;

/** The flags that every game has, and what follows from them. */
final class PlayOptions {
    private static final long FRESH_SEEDS = 1_000_000_000;

    private final Context context;

    @Option(names = "--seed", paramLabel = "N", description = "Play the same game as every other run with this number.")
    private @Nullable Long seed;

    @Option(names = "--plain", description = "Use plain lines, for screen readers and scripts.")
    private boolean plain;

    PlayOptions(Context context) {
        this.context = context;
    }

    Terminal openTerminal() {
        return context.openTerminal(plain);
    }

    /** The seed given, or else a fresh one, which a piped run reports so that it can be repeated. Ask once a run. */
    long seed(Terminal terminal) {
        if (seed != null) {
            return seed;
        }
        long fresh = ThreadLocalRandom.current().nextLong(FRESH_SEEDS);
        if (terminal.isPiped()) {
            terminal.warn("Seed: " + fresh);
        }
        return fresh;
    }

    boolean isSeeded() {
        return seed != null;
    }

    /** The data folder, of which a piped run has none. */
    DataFolder dataFolder() {
        return context.streams().atKeyboard() ? context.dataFolder() : DataFolder.none();
    }

    /** Close it before the terminal, on which it reports trouble. */
    GameStore openStore(GameName game, Terminal terminal) {
        return new GameStore(game, dataFolder(), context.clock(), isSeeded(), terminal::warn);
    }
}
