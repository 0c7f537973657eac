package wordgames.hangman.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.hangman.spi.GameView;
import wordgames.terminal.Key;
import wordgames.terminal.Screen;
import wordgames.terminal.Terminal;

/** The full screen. It gathers what there is to show, and paints when the player is next asked for something. */
final class ScreenDisplay implements Display {
    private final Terminal terminal;
    private final Guessing guessing;
    private final Screen screen;
    private final List<String> messages = new ArrayList<>();
    private @Nullable GameView game;

    /** Whether the player has answered since the last message, so that the next one replaces them all. */
    private boolean messagesRead;

    ScreenDisplay(Terminal terminal, Guessing guessing) {
        this.terminal = terminal;
        this.guessing = guessing;
        this.screen = terminal.openScreen(Picture.SMALLEST_WINDOW);
    }

    @Override
    public void show(GameView newGame) {
        game = newGame;
        messages.clear();
    }

    @Override
    public void tell(String message) {
        if (messagesRead) {
            messages.clear();
            messagesRead = false;
        }
        messages.add(message);
        if (game != null && game.isOver()) {
            terminal.say(message); // The result stays readable once the board has gone.
        }
    }

    @Override
    public Optional<String> askLine(String prompt) {
        return screen.readLine(picture(prompt));
    }

    @Override
    public Optional<String> askKey(String prompt) {
        Picture picture = picture(prompt);
        Optional<Key> key = screen.readKey(picture);
        while (key.isPresent()) {
            if (key.get() instanceof Key.Typed typed) {
                return Optional.of(String.valueOf(typed.character()));
            }
            key = screen.readKey(picture);
        }
        return Optional.empty();
    }

    @Override
    public void pause() {
        askLine("Press Enter to leave. ");
    }

    @Override
    public void clear() {
        game = null;
        messages.clear();
    }

    @Override
    public void close() {
        screen.close();
    }

    private Picture picture(String prompt) {
        messagesRead = true;
        return new Picture(game, guessing, List.copyOf(messages), prompt, terminal.hasUnicode());
    }
}
