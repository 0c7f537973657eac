package wordgames.jotto.ui;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Collectors;
import wordgames.jotto.Game;
import wordgames.jotto.Notepad;
import wordgames.jotto.Word;
import wordgames.storage.GameRecord;
import wordgames.storage.GameRecorder;
import wordgames.storage.GameRecorder.Help;
import wordgames.terminal.LeaveHandler;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;
import wordgames.words.Deck;
import wordgames.words.Level;

/** The classic game, in which the player guesses the computer's word, and its daily form. */
public final class Solo {
    private final Setup setup;
    private final Secrets secrets;
    private final Optional<Level> level;
    private final Optional<LocalDate> day;

    public Solo(Setup setup, Optional<Level> level) {
        this.setup = setup;
        this.secrets = level.isPresent() ? setup.secrets().at(level.get()) : setup.secrets();
        this.level = level;
        this.day = setup.recorder().dailyDate();
    }

    public void play(Terminal terminal) {
        Optional<GameRecord> earlier = setup.recorder().alreadyPlayed(mode());
        if (earlier.isPresent()) {
            GameRecord game = earlier.get();
            terminal.say("You have played today's word. A new one comes at midnight.");
            terminal.print(score(game.won(), game.turns(), game.hinted() ? Help.HINTED : Help.NONE));
            return;
        }
        try (Display display = Display.on(terminal)) {
            if (day.isPresent()) {
                playDaily(display, day.get());
            } else {
                playUntilTired(display);
            }
        }
    }

    private void playUntilTired(Display display) {
        Deck deck = new Deck(secrets.words(), setup.dice());
        Notepad notepad = Notepad.BLANK;
        while (true) {
            PlayerSide player = new PlayerSide(display, secrets, new Word(deck.deal()), notepad);
            if (playGame(display, player) == TurnResult.END_OF_INPUT || !display.wantsAnotherGame(scene(player))) {
                return;
            }
            notepad = player.notepad().freshPage();
        }
    }

    private void playDaily(Display display, LocalDate date) {
        Word secret = new Word(Deck.wordOf(date, secrets.words()));
        PlayerSide player = new PlayerSide(display, secrets, secret, Notepad.BLANK);
        if (playGame(display, player).hasResult()) {
            display.linger(scene(player), "Press Enter to leave. ");
        }
    }

    private TurnResult playGame(Display display, PlayerSide player) {
        GameRecorder.Entry entry = setup.recorder().begin(mode());
        display.title(Instructions.SOLO);
        LeaveHandler onLeave = LeaveHandler.prepare(display.terminal(), () -> leave(player, entry));
        TurnResult step = TurnResult.PLAYED;
        while (step == TurnResult.PLAYED && !player.game().isOver()) {
            step = player.takeTurn(() -> scene(player));
        }
        onLeave.settle(step == TurnResult.END_OF_INPUT);
        if (step.hasResult()) {
            player.finish();
            // Leaving before the first guess spoils no streak, but a daily word once seen is spent.
            if (day.isPresent() || !player.game().turns().isEmpty()) {
                player.record(entry);
            }
            if (day.isPresent()) {
                share(display, player.game(), player.help());
            }
            if (setup.coached()) {
                player.review(scene(player));
            }
        }
        return step;
    }

    /** A daily game is lost if left after the first guess; before it, the word stays secret for later in the day. */
    private void leave(PlayerSide player, GameRecorder.Entry entry) {
        if (day.isEmpty()) {
            player.reveal();
        } else if (!player.game().turns().isEmpty()) {
            player.record(entry);
            player.reveal();
        }
    }

    /** The hints without their guesses tell the story of a game and nothing about its word. */
    private void share(Display display, Game game, Help help) {
        String hints = game.turns().stream().map(turn -> " " + turn.hint()).collect(Collectors.joining());
        display.conclude(Text.of("To share: ")
                .then(score(game.isWon(), game.turns().size(), help))
                .then(hints.isEmpty() ? "" : " |" + hints));
    }

    private String score(boolean won, int turns, Help help) {
        String helped = switch (help) {
            case NONE -> "";
            case HINTED -> " (hinted)";
            case CHEATED -> " (peeked)";
        };
        return "Jotto " + caption() + " " + (won ? String.valueOf(turns) : "X") + "/" + Game.MOST_TURNS + helped;
    }

    private Scene scene(PlayerSide player) {
        return new Scene(caption(), player.sheet(), Instructions.GUESSING_PANEL);
    }

    private String caption() {
        return day.map(LocalDate::toString).or(() -> level.map(Level::toString)).orElse("");
    }

    private String mode() {
        return level.map(Level::toString).orElse("classic");
    }
}
