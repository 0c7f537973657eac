package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.Optional;
import wordgames.hangman.Board;
import wordgames.hangman.Game;
import wordgames.hangman.spi.HangmanUI;
import wordgames.storage.Sitting;

/** The game loop. It judges every input and words every message, so that all interfaces play the same game. */
public final class Session {
    private final HangmanUI ui;
    private final Opponent opponent;
    private final Sitting sitting;

    public Session(HangmanUI ui, Opponent opponent, Sitting sitting) {
        this.ui = ui;
        this.opponent = opponent;
        this.sitting = sitting;
    }

    /** Plays until the player has had enough, and closes the interface. */
    @SuppressWarnings("try") // The resource is there only to be closed.
    public void run() {
        try (Closing closing = ui::close) {
            sitting.dailyDate().ifPresentOrElse(this::playDaily, this::playUntilDone);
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
        Sitting.Entry entry = sitting.begin(opponent.mode());
        ui.showGame(Snapshot.of(game));
        opponent.greeting().ifPresent(ui::showMessage);
        while (!game.board().isOver()) {
            Optional<String> input = ui.readMove();
            if (input.isEmpty()) {
                return Optional.empty();
            }
            game = apply(input.get(), game);
        }
        Board end = game.board();
        Optional<String> warning = entry.finish(end.isWon(), end.misses().length(), opponent.help());
        ui.showMessage((end.isWon() ? "You have won!" : "You have lost.") + " The word was "
                + Snapshot.capitals(game.word()) + ".");
        warning.ifPresent(ui::showMessage);
        return Optional.of(end);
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
