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

    @Override
    public void show(GameView game) {
        terminal.print(spaced(game.pattern()));
        terminal.print(guessCount(game) + "   Missed: " + spaced(game.misses()));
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
    public Optional<String> askKey(String prompt) {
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
