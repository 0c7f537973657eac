package wordgames.terminal;

import java.util.List;

/**
 * The rows of a board, from the top.
 *
 * @param promptRow the index of the row at whose end the cursor stands and typing appears
 */
public record Frame(List<Text> rows, int promptRow) {
    private static final int NO_PROMPT = -1;

    public Frame {
        rows = List.copyOf(rows);
    }

    /** A frame without a cursor. */
    public static Frame of(List<Text> rows) {
        return new Frame(rows, NO_PROMPT);
    }

    boolean hasPrompt() {
        return promptRow >= 0;
    }
}
