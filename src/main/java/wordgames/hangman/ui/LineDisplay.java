package wordgames.hangman.ui;

import java.util.Optional;
import wordgames.hangman.spi.GameView;
import wordgames.terminal.Terminal;

/** Line mode. Scripts match these lines, so they never change. */
record LineDisplay(Terminal terminal) implements Display {
    static String spaced(String letters) {
        return String.join(" ", letters.split(""));
    }

    static String guessCount(GameView game) {
        return "Guesses: " + game.misses().length() + " of " + game.missLimit();
    }

    static Optional<String> category(GameView game) {
        return game.category().map(name -> "Category: " + name);
    }

    static String countAndMisses(GameView game) {
        return guessCount(game) + "   Missed: " + spaced(game.misses());
    }

    @Override
    public void show(GameView game) {
        if (game.hits().isEmpty() && game.misses().isEmpty()) {
            category(game).ifPresent(terminal::print);
        }
        terminal.print(spaced(game.writtenPattern()));
        terminal.print(countAndMisses(game));
    }

    @Override
    public void pin(String message) {
        tell(message);
    }

    @Override
    public void tell(String message) {
        terminal.say(message);
    }

    @Override
    public Optional<String> askLine(String prompt) {
        return terminal.readLine(prompt);
    }

    @Override
    public Optional<String> askMove(String prompt) {
        return askLine(prompt);
    }

    // Lines stay where they were printed, so the last three have nothing to do.

    @Override
    public void pause() {}

    @Override
    public void clear() {}

    @Override
    public void close() {}
}
