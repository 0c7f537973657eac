package wordgames.cli;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordgames.failure.Failure;
import wordgames.storage.GameName;
import wordgames.storage.KeptGame;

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
        return Optional.ofNullable(id)
                .map(wanted -> new KeptList(context)
                        .games().stream()
                                .filter(kept -> kept.header().game() == game)
                                .filter(kept -> wanted.isEmpty() ? suits.test(kept) : wanted.equals(kept.id()))
                                .findFirst()
                                .orElseThrow(() -> new Failure(
                                        wanted.isEmpty()
                                                ? "There is no unfinished game to continue; start a new one."
                                                : KeptList.noSuchGame(wanted))));
    }
}
