package wordgames.cli;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordgames.Failure;
import wordgames.storage.GameName;
import wordgames.storage.KeptGame;
import wordgames.terminal.Terminal;

/** The flag that takes up a kept game. */
final class ContinueOption {
    private final Context context;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--continue",
            arity = "0..1",
            paramLabel = "ID",
            description = "Take up the game that you last left, or one that \"games kept\" lists.")
    private @Nullable String id;

    ContinueOption(Context context) {
        this.context = context;
    }

    /** Refuses flags that choose a game, since a kept one brings its own settings. */
    void refuseWith(String... flags) {
        for (String flag : flags) {
            if (id != null && command.commandLine().getParseResult().hasMatchedOption(flag)) {
                throw new ParameterException(command.commandLine(), "Give --continue or " + flag + ", not both");
            }
        }
    }

    /** The game asked for; empty without the flag. A piped run may read it too, though it keeps nothing. */
    Optional<KeptGame> find(GameName game) {
        return find(game, any -> true);
    }

    Optional<KeptGame> find(GameName game, Predicate<KeptGame> suits) {
        if (id == null) {
            return Optional.empty();
        }
        KeptList list = new KeptList(context.dataFolder());
        KeptGame found = id.isEmpty() ? latest(list, game, suits) : list.named(id);
        if (found.header().game() != game) {
            throw new Failure("That is a game of " + found.header().game().title() + "; \"games kept --resume " + id
                    + "\" takes it up.");
        }
        return Optional.of(found);
    }

    /** A file that cannot be read may hold the very game that is wanted, so it is not passed over in silence. */
    private KeptGame latest(KeptList list, GameName game, Predicate<KeptGame> suits) {
        if (!list.warnings().isEmpty()) {
            try (Terminal terminal = context.openTerminal(true)) {
                list.warnings().forEach(terminal::warn);
            }
        }
        return list.latest(game, suits)
                .orElseThrow(() -> new Failure("There is no unfinished game to continue; start a new one."));
    }
}
