import java.awt.GraphicsEnvironment;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.SwingUtilities;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.spi.HangmanUI;

/**
 * Hangman in a window. The game calls this class on its own thread and expects it to wait, while Swing must never
 * wait. So what is to be shown crosses over by {@code invokeLater}, and what is clicked comes back through a queue.
 */
public final class SwingUI implements HangmanUI {
    private final BlockingQueue<Optional<String>> input = new LinkedBlockingQueue<>();
    private final GameWindow window;

    public SwingUI() {
        if (GraphicsEnvironment.isHeadless()) {
            throw new IllegalStateException("there is no desktop to open a window on");
        }
        window = CompletableFuture.supplyAsync(() -> new GameWindow(input::add), SwingUtilities::invokeLater)
                .join();
    }

    @Override
    public void showGame(GameView game) {
        SwingUtilities.invokeLater(() -> window.showGame(game));
    }

    @Override
    public void showMessage(String message) {
        SwingUtilities.invokeLater(() -> window.showMessage(message));
    }

    @Override
    public void showClue(String clue) {
        SwingUtilities.invokeLater(() -> window.showClue(clue));
    }

    @Override
    public Optional<String> readMove() {
        return nextInput();
    }

    @Override
    public Optional<String> readPlayAgain() {
        SwingUtilities.invokeLater(window::offerAnotherGame);
        return nextInput();
    }

    @Override
    public void waitBeforeClosing() {
        while (nextInput().isPresent()) {
            // Only closing the window ends the wait.
        }
    }

    @Override
    public void close() {
        SwingUtilities.invokeLater(window::dispose);
    }

    private Optional<String> nextInput() {
        try {
            return input.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }
}
