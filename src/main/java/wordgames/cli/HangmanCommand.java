package wordgames.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wordgames.Dice;
import wordgames.hangman.Board;
import wordgames.hangman.opponent.Opponent;
import wordgames.hangman.opponent.Settings;
import wordgames.hangman.opponent.Settings.Source;
import wordgames.hangman.ui.Session;
import wordgames.storage.Attempt;
import wordgames.storage.GameName;
import wordgames.storage.GameStore;
import wordgames.storage.KeptGame;
import wordgames.terminal.Terminal;
import wordgames.wordserver.ServerAddress;

/** Chooses where the words come from and which interface shows them, and starts the game. */
final class HangmanCommand implements Runnable {
    private static final String SYNTAX = """
            Usage: games hangman [--server HOST[:PORT] | --file FILE | --offline]
                     [--category NAME] [--level easy|normal|hard] [--misses N] [--evil]
                     [--daily] [--two-players] [--continue] [--ui NAME] [--plain]
                   games hangman reverse | solve | --help""";

    /** Names the server to ask, in place of localhost, when the command line names no source of words. */
    private static final String DEFAULT_SERVER = "GAMES_WORD_SERVER";

    private static final List<String> LOCAL_FLAGS =
            List.of("--file", "--offline", "--category", "--evil", "--level", "--daily", "--date");

    private final Context context;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--server",
            paramLabel = "HOST[:PORT]",
            description = "Fetch each word from this word server (default: localhost, and failing that --offline).")
    private @Nullable String server;

    @Option(names = "--offline", description = "Use the built-in words.")
    boolean offline;

    @Option(names = "--evil", description = "Face an opponent who never settles on a word, but never lies.")
    private boolean evil;

    @Option(names = "--two-players", description = "One player types a secret, unseen, and the other guesses it.")
    private boolean twoPlayers;

    @Option(names = "--misses", paramLabel = "N", description = "Lose at this miss, from 1 to 26, not the seventh.")
    private int misses = Board.USUAL_MISS_LIMIT;

    @Mixin
    private ContinueOption resume;

    @Mixin
    private HangmanWords words;

    @Mixin
    private SecretOptions secret;

    @Mixin
    private HangmanInterfaces interfaces;

    @Mixin
    private PlayOptions play;

    HangmanCommand(Context context) {
        this.context = context;
    }

    @Override
    public void run() {
        refuseTogether("--server", LOCAL_FLAGS);
        refuseTogether("--offline", List.of("--file"));
        refuseTogether("--evil", List.of("--level", "--daily", "--date"));
        refuseTogether("--misses", List.of("--daily", "--date"));
        refuseTogether("--two-players", LOCAL_FLAGS);
        refuseTogether("--two-players", List.of("--server"));
        resume.refuseWith(LOCAL_FLAGS.toArray(String[]::new));
        resume.refuseWith("--server", "--two-players", "--misses");
        if (interfaces.wantsList()) {
            try (Terminal terminal = context.openTerminal(true)) {
                interfaces.list(terminal);
            }
        } else {
            play(resume.find(GameName.HANGMAN));
        }
    }

    private void play(Optional<KeptGame> kept) {
        Settings settings = kept.map(game -> Settings.from(game.progress())).orElseGet(this::settings);
        boolean ownWords = settings.file().isPresent() || settings.category().isPresent();
        try (Terminal terminal = interfaces.wantsBoard() ? play.openTerminal() : context.openTerminal(true);
                GameStore store = play.openStore(GameName.HANGMAN, terminal)) {
            if (kept.isEmpty() && settings.source() == Source.DEFAULT_SERVER) {
                terminal.announce(SYNTAX);
            }
            Attempt first = kept.map(store::resume).orElseGet(() -> secret.begin(store, settings.mode(), ownWords));
            Opponent opponent = Opponent.of(settings, terminal, () -> new Dice(play.seed(terminal)));
            new Session(settings, opponent, store, terminal).run(first, () -> interfaces.start(terminal));
        }
    }

    private Settings settings() {
        Source source = source();
        int missLimit = checked("--misses", () -> Board.checkedMissLimit(misses));
        return new Settings(source, address(source), words.file(), words.category(), secret.level(), missLimit);
    }

    private Source source() {
        if (server != null) {
            return server.equals("0") ? Source.TEST_WORD : Source.SERVER;
        } else if (twoPlayers) {
            return Source.SECOND_PLAYER;
        } else if (evil) {
            return Source.EVIL;
        }
        return given(LOCAL_FLAGS).isPresent() ? Source.LIST : Source.DEFAULT_SERVER;
    }

    private ServerAddress address(Source source) {
        String named = server;
        String usual = context.streams().environment().getOrDefault(DEFAULT_SERVER, "");
        if (named != null) {
            return checked("--server", () -> ServerAddress.parse(named));
        } else if (source == Source.DEFAULT_SERVER && !usual.isBlank()) {
            return checked(DEFAULT_SERVER, () -> ServerAddress.parse(usual));
        }
        return ServerAddress.LOCALHOST;
    }

    private <T> T checked(String origin, Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException unfit) {
            throw new ParameterException(spec.commandLine(), origin + ": " + unfit.getMessage());
        }
    }

    private void refuseTogether(String flag, List<String> others) {
        Optional<String> other = given(List.of(flag)).flatMap(present -> given(others));
        if (other.isPresent()) {
            throw new ParameterException(spec.commandLine(), flag + " and " + other.get() + " cannot be used together");
        }
    }

    /** The first of these flags that is on the command line. */
    private Optional<String> given(List<String> flags) {
        return flags.stream()
                .filter(spec.commandLine().getParseResult()::hasMatchedOption)
                .findFirst();
    }
}
