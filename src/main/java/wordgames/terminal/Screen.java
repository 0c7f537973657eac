package wordgames.terminal;

import java.util.Optional;

/** The whole window, lent to one game. The latest board is painted afresh after a resize or Ctrl-Z. */
public interface Screen extends AutoCloseable {
    /** Paints the board and waits for one key; empty after Ctrl-D or at the end of input. */
    Optional<Key> readKey(Board board);

    /** Paints the board and lets the player edit a line at the end of its prompt row; empty at the end of input. */
    default Optional<String> readLine(Board board) {
        return readLine(board, Prompt.of(""));
    }

    /** With the prompt's completions and beginning. Its label and status are the board's to draw. */
    Optional<String> readLine(Board board, Prompt prompt);

    /** Brings back the main screen. Print afterwards whatever should stay readable. */
    @Override
    void close();
}
