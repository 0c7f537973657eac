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
import wordgames.chance.Dice;
import wordgames.hangman.solver.Difficulty;
import wordgames.hangman.ui.DailyResult;
import wordgames.hangman.ui.Opponent;
import wordgames.hangman.ui.ServerWords;
import wordgames.hangman.ui.Session;
import wordgames.storage.GameName;
import wordgames.storage.GameRecorder;
import wordgames.terminal.Terminal;
import wordgames.words.Deck;
import wordgames.words.Level;
import wordgames.wordserver.ServerAddress;

/** Chooses where the words come from and which interface shows them, and starts the game. */
final class HangmanCommand implements Runnable {
    private static final String SYNTAX = """
            Usage: games hangman [--server HOST[:PORT] | --file FILE | --offline]
                     [--evil] [--level easy|normal|hard] [--daily] [--ui NAME] [--plain]
                   games hangman reverse | solve | --help""";

    /** Names the server to ask, in place of localhost, when the command line names no source of words. */
    private static final String DEFAULT_SERVER = "GAMES_WORD_SERVER";

    private static final List<String> LOCAL_FLAGS =
            List.of("--file", "--offline", "--evil", "--level", "--daily", "--date");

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
        boolean board = interfaces.wantsBoard() && !interfaces.wantsList();
        try (Terminal terminal = board ? play.openTerminal() : context.openTerminal(true)) {
            if (interfaces.wantsList()) {
                interfaces.list(terminal);
            } else {
                play(terminal, secret.applyTo(play.recorder(GameName.HANGMAN)));
            }
        }
    }

    private void play(Terminal terminal, GameRecorder recorder) {
        recorder.alreadyPlayed(mode())
                .ifPresentOrElse(played -> DailyResult.reminder(played).forEach(terminal::say), () -> {
                    Opponent opponent = opponent(terminal, recorder);
                    new Session(interfaces.start(terminal), opponent, recorder, terminal).run();
                });
    }

    private Opponent opponent(Terminal terminal, GameRecorder recorder) {
        if (server != null) {
            return server.equals("0")
                    ? Opponent.forTesting()
                    : Opponent.honest(mode(), ServerWords.only(address("--server", server)));
        } else if (given(LOCAL_FLAGS).isEmpty()) {
            return Opponent.honest(mode(), defaultWords(terminal));
        }
        List<String> all = words.load(terminal);
        if (evil) {
            return Opponent.evil(all, dice(terminal));
        }
        return recorder.dailyDate()
                .map(day -> Opponent.daily(day, all))
                .orElseGet(() -> Opponent.honest(mode(), new Deck(atLevel(all), dice(terminal))::deal));
    }

    private List<String> atLevel(List<String> all) {
        return secret.level()
                .map(level -> level.share(Difficulty.easiestFirst(all)))
                .orElse(all);
    }

    private Supplier<String> defaultWords(Terminal terminal) {
        String named = context.streams().environment().getOrDefault(DEFAULT_SERVER, "");
        ServerAddress address = named.isBlank() ? ServerAddress.LOCALHOST : address(DEFAULT_SERVER, named);
        terminal.announce(SYNTAX);
        return new ServerWords(address, trouble -> {
            terminal.announce(trouble);
            terminal.announce("Hangman will use its built-in words.");
            return new Deck(words.load(terminal), dice(terminal))::deal;
        });
    }

    private String mode() {
        return secret.level().map(Level::toString).orElse(Opponent.CLASSIC);
    }

    private Dice dice(Terminal terminal) {
        return new Dice(play.seed(terminal));
    }

    private ServerAddress address(String source, String text) {
        try {
            return ServerAddress.parse(text);
        } catch (IllegalArgumentException unfit) {
            throw new ParameterException(spec.commandLine(), source + ": " + unfit.getMessage());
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
