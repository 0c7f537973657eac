import java.util.Optional;
import java.util.Scanner;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.spi.HangmanUI;

public class ConsoleUI implements HangmanUI {
    private final Scanner keyboard = new Scanner(System.in);

    @Override
    public void showGame(GameView game) {
        int lives = game.missLimit() - game.misses().length();
        System.out.println(game.pattern() + "  " + "<3 ".repeat(lives));
    }

    @Override
    public void showMessage(String message) {
        System.out.println("* " + message);
    }

    @Override
    public Optional<String> readMove() {
        return ask("Letter? ");
    }

    @Override
    public Optional<String> readPlayAgain() {
        return ask("Another (y/n)? ");
    }

    private Optional<String> ask(String question) {
        System.out.print(question);
        return keyboard.hasNextLine() ? Optional.of(keyboard.nextLine()) : Optional.empty();
    }
}
