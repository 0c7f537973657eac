package wordgames.hangman.ui;

import java.util.Optional;
import wordgames.hangman.spi.GameView;
import wordgames.terminal.Terminal;

/** A game on the terminal, as a board or as plain lines, whichever side is guessing. */
interface Display extends AutoCloseable {
    static Display on(Terminal terminal, Guessing guessing) {
        return terminal.isFull() ? new ScreenDisplay(terminal, guessing) : new LineDisplay(terminal);
    }

    void show(GameView game);

    void tell(String message);

    /** As {@link #tell}, but a board keeps it in view until it next changes. */
    void pin(String message);

    /** Waits for Enter; empty at the end of input. */
    Optional<String> askLine(String prompt);

    /** Takes a single key where keys can be read one by one, and otherwise a line. A slash always begins a line. */
    Optional<String> askMove(String prompt);

    /** Lets the player read whatever closing would wipe. */
    void pause();

    /** Puts the last game away. */
    void clear();

    /** Gives the terminal back. The next question takes it again. */
    @Override
    void close();

    /** Who is guessing. */
    enum Guessing {
        PLAYER,
        COMPUTER
    }
}
