package wordgames.hangman.ui;

import java.util.Optional;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.spi.HangmanUI;
import wordgames.hangman.ui.Display.Guessing;
import wordgames.terminal.Terminal;

/** The two built-in interfaces: the board on a full terminal, plain lines on any other. */
public final class TerminalUI implements HangmanUI {
    private final Display display;

    public TerminalUI(Terminal terminal) {
        this.display = Display.on(terminal, Guessing.PLAYER);
        if (!terminal.isFull() && !terminal.isPiped()) {
            terminal.say("Type a letter to guess it, or /help for clues and hints.");
        }
    }

    /** Leaves the terminal free until the next move, so that a second player can type a secret. */
    void stepAside() {
        display.close();
    }

    @Override
    public void showGame(GameView game) {
        display.show(game);
    }

    @Override
    public void showMessage(String message) {
        display.tell(message);
    }

    @Override
    public void showClue(String clue) {
        display.pin("Clue: " + clue);
    }

    @Override
    public Optional<String> readMove() {
        return display.askMove("Enter move: ");
    }

    /** Waits for Enter even on the board, so that one guess too many is not taken for the answer. */
    @Override
    public Optional<String> readPlayAgain() {
        return display.askLine(PlayAgain.PROMPT);
    }

    @Override
    public void waitBeforeClosing() {
        display.pause();
    }

    @Override
    public void close() {
        display.close();
    }
}
