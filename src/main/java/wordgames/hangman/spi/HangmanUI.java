package wordgames.hangman.spi;

import java.util.Optional;

/**
 * A user interface for Hangman. It shows what it is given and returns what the player entered; the game runs the loop
 * and judges every input.
 *
 * <p>A plug-in is a public class, in any package or none, with a public constructor that takes no arguments. It is
 * chosen with {@code hangman --ui NAME --ui-path PATH}. The game makes one instance for the whole run and calls it from
 * one thread, which is not Swing's event thread, in this order:
 *
 * <pre>
 * for each game:
 *     showGame
 *     until the game is over:
 *         readMove, then showGame if the move counted or showMessage if it did not
 *     showMessage with the result
 *     readPlayAgain, until it gives a yes or a no
 * close
 * </pre>
 *
 * <p>Other messages may come at any point, even before the first game. An exception from any method ends the run with
 * an error that names the plug-in.
 *
 * <p>Later releases will add only default methods, so a plug-in that works today needs no recompiling.
 */
public interface HangmanUI {
    /**
     * Shows a game that has just begun or changed.
     *
     * @param game a snapshot, safe to keep and to hand to another thread
     */
    void showGame(GameView game);

    /**
     * Shows a line of plain text, such as {@code Invalid move}. Several may come in a row, and all should stay in view
     * until the player's next input.
     *
     * @param message one line, without a line end
     */
    void showMessage(String message);

    /**
     * Shows the word's clue. Once the player has asked for it, this follows every {@link #showGame} until the game is
     * over, so an interface may wipe the clue there.
     *
     * @param clue one line of plain text
     */
    default void showClue(String clue) {
        showMessage("Clue: " + clue);
    }

    /**
     * Waits for the player's move. A move is one letter from A to Z, in either case, or {@code /clue}, {@code /hint},
     * {@code /word GUESS} or {@code /help}. Anything else is refused at no cost.
     *
     * @return the input as it was entered, or empty if the player has gone (end of input, a closed window), which ends
     *     the run
     */
    Optional<String> readMove();

    /**
     * Asks whether to play another game, and waits. The game takes {@code y}, {@code yes}, {@code n} and {@code no}, in
     * either case, and asks again after anything else.
     *
     * @return the input as it was entered, or empty if the player has gone
     */
    Optional<String> readPlayAgain();

    /**
     * Called in place of {@link #readPlayAgain()} when no game can follow, as after the daily word. An interface that
     * vanishes when it is closed should wait here until the player has read the result.
     */
    default void waitBeforeClosing() {}

    /** Releases whatever the interface holds. It is the last call, and is made after an error too. */
    default void close() {}
}
