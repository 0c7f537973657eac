package wordgames.hangman.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.hangman.spi.GameView;
import wordgames.terminal.Key;
import wordgames.terminal.Prompt;
import wordgames.terminal.Screen;
import wordgames.terminal.Terminal;

/** The full screen. It gathers what there is to show, and paints when the player is next asked for something. */
final class ScreenDisplay implements Display {
    private final Terminal terminal;
    private final Guessing guessing;
    private final List<String> messages = new ArrayList<>();
    private final List<String> pinned = new ArrayList<>();
    private @Nullable Screen screen;
    private @Nullable GameView game;

    /** Whether the player has answered since the last message, so that the next one replaces them all. */
    private boolean messagesRead;

    ScreenDisplay(Terminal terminal, Guessing guessing) {
        this.terminal = terminal;
        this.guessing = guessing;
    }

    @Override
    public void show(GameView newGame) {
        clear();
        game = newGame;
    }

    @Override
    public void pin(String message) {
        pinned.add(message);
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
        return screen().readLine(picture(prompt, messages));
    }

    @Override
    public Optional<String> askMove(String prompt) {
        while (true) {
            Optional<Key> key = screen().readKey(picture(prompt, messages));
            if (key.isEmpty()) {
                return Optional.empty();
            } else if (key.get() instanceof Key.Typed typed) {
                if (typed.character() != '/') {
                    return Optional.of(String.valueOf(typed.character()));
                }
                Optional<String> line = askCommand(prompt);
                if (line.isEmpty()
                        || !line.get().matches("\\s*/?\\s*")) { // With nothing typed, Enter goes back to keys.
                    return line;
                }
            }
        }
    }

    private Optional<String> askCommand(String prompt) {
        Prompt command =
                Prompt.of("").withCompletions(Turn.COMMANDS::completions).begunWith("/");
        return screen().readLine(picture(prompt, Turn.help()), command);
    }

    @Override
    public void pause() {
        askLine("Press Enter to leave. ");
    }

    @Override
    public void clear() {
        game = null;
        pinned.clear();
        messages.clear();
    }

    @Override
    public void close() {
        if (screen != null) {
            screen.close();
            screen = null;
        }
    }

    private Screen screen() {
        if (screen == null) {
            screen = terminal.openScreen(Picture.SMALLEST_WINDOW);
        }
        return screen;
    }

    private Picture picture(String prompt, List<String> said) {
        messagesRead = true;
        return new Picture(game, guessing, List.copyOf(pinned), List.copyOf(said), prompt, terminal.hasUnicode());
    }
}
