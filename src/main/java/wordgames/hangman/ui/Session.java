package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.Optional;
import wordgames.hangman.Board;
import wordgames.hangman.Game;
import wordgames.hangman.spi.HangmanUI;
import wordgames.storage.GameRecorder;
import wordgames.terminal.LeaveHandler;
import wordgames.terminal.Terminal;

/** The game loop. It judges every input and words every message, so that all interfaces play the same game. */
public final class Session {
    private final HangmanUI ui;
    private final Opponent opponent;
    private final GameRecorder recorder;
    private final Terminal terminal;

    /** @param terminal tells the word to a player who leaves in mid-game, when the interface may be gone */
    public Session(HangmanUI ui, Opponent opponent, GameRecorder recorder, Terminal terminal) {
        this.ui = ui;
        this.opponent = opponent;
        this.recorder = recorder;
        this.terminal = terminal;
    }

    /** Plays until the player has had enough, and closes the interface. */
    @SuppressWarnings("try") // The resource is there only to be closed.
    public void run() {
        try (Closing closing = ui::close) {
            recorder.dailyDate().ifPresentOrElse(this::playDaily, this::playUntilDone);
        }
    }

    private void playUntilDone() {
        boolean again = true;
        while (again) {
            again = playOne().isPresent() && PlayAgain.isWanted(ui::readPlayAgain);
        }
    }

    private void playDaily(LocalDate day) {
        playOne().ifPresent(end -> {
            DailyResult.toShare(day, end).forEach(ui::showMessage);
            ui.waitBeforeClosing();
        });
    }

    /** The final board, or empty if the player left before the end. */
    private Optional<Board> playOne() {
        Game game = opponent.games().get();
        GameRecorder.Entry entry = recorder.begin(opponent.mode());
        ui.showGame(Snapshot.of(game));
        opponent.greeting().ifPresent(ui::showMessage);
        while (!game.board().isOver()) {
            Optional<String> input = readMove(game, entry);
            if (input.isEmpty()) {
                return Optional.empty();
            }
            game = apply(input.get(), game);
        }
        return Optional.of(conclude(game, entry));
    }

    private Optional<String> readMove(Game game, GameRecorder.Entry entry) {
        LeaveHandler onLeave = LeaveHandler.prepare(terminal, () -> leave(game, entry));
        Optional<String> input = ui.readMove();
        onLeave.settle(input.isEmpty());
        return input;
    }

    private Board conclude(Game game, GameRecorder.Entry entry) {
        Board end = game.board();
        Optional<String> warning = entry.finish(end.isWon(), end.misses().length(), opponent.help());
        ui.showMessage((end.isWon() ? "You have won! " : "You have lost. ") + revealed(game));
        warning.ifPresent(ui::showMessage);
        return end;
    }

    /** A daily game is lost if left after the first guess; before it, the word stays secret for later in the day. */
    private void leave(Game game, GameRecorder.Entry entry) {
        if (recorder.dailyDate().isEmpty()) {
            terminal.say(revealed(game));
        } else if (!game.board().tried().isEmpty()) {
            entry.finish(false, game.board().misses().length(), opponent.help()).ifPresent(terminal::warn);
            terminal.say("Leaving a daily game loses it.");
            terminal.say(revealed(game));
        }
    }

    private static String revealed(Game game) {
        return "The word was " + Snapshot.capitals(game.word()) + ".";
    }

    private Game apply(String input, Game game) {
        Optional<Move> move = Move.parse(input);
        if (move.isEmpty()) {
            ui.showMessage("Invalid move");
            return game;
        }
        char letter = move.get().letter();
        if (game.board().hasTried(letter)) {
            ui.showMessage("You have already guessed " + Character.toUpperCase(letter) + ".");
            return game;
        }
        Game next = game.guess(letter);
        ui.showGame(Snapshot.of(next));
        return next;
    }

    /** Lets {@code try} close the interface, so that an error in closing never hides the error that came first. */
    private interface Closing extends AutoCloseable {
        @Override
        void close();
    }
}
