package wordgames.terminal;

import java.util.Optional;

/**
 * Where a game meets its player: scrolling text and prompts, and on a full terminal also a {@link Screen}. Control
 * characters in whatever is printed are made harmless. Closing it leaves the terminal as it was found.
 */
public interface Terminal extends AutoCloseable {
    /** The full interface if the streams allow it and {@code plain} does not forbid it; otherwise line mode. */
    static Terminal open(Streams streams, boolean plain) {
        return streams.canDraw() && !plain ? FullTerminal.open(streams) : new LineTerminal(streams);
    }

    /** Whether this is the full interface rather than line mode. */
    boolean isFull();

    /** Whether a script rather than a person is at the other end. Line mode at a keyboard is not piped. */
    boolean isPiped();

    /** Whether drawings may use more than ASCII. */
    boolean hasUnicode();

    /** The columns that a line may fill: 80 in line mode. */
    int width();

    /** Prints one line as it is, such as a row of a map. */
    void print(Text line);

    /** Prints each line of the text as it is. */
    default void print(String lines) {
        Text.lines(lines).forEach(this::print);
    }

    /** Prints a paragraph, wrapped to the window. Line mode leaves it whole, for scripts and screen readers. */
    void say(Text paragraph);

    /** Says each line of the text as a paragraph. */
    default void say(String paragraphs) {
        Text.lines(paragraphs).forEach(this::say);
    }

    /**
     * Writes to standard error, from any thread. A screen also shows the sentence above its board until the player's
     * next move.
     */
    void warn(String sentence);

    /** As {@link #warn}, but on standard output. */
    void announce(String sentence);

    /**
     * The next line, untrimmed and without its line end; empty at the end of input. If more was printed since the last
     * one than the window holds, the full interface first shows it a page at a time.
     */
    Optional<String> readLine(Prompt prompt);

    default Optional<String> readLine(String prompt) {
        return readLine(Prompt.of(prompt));
    }

    /**
     * Takes over the whole window. What is printed while the screen is open appears once it has closed.
     *
     * @param minimum in a smaller window the player is asked to enlarge it
     * @throws IllegalStateException unless {@link #isFull()}
     */
    Screen openScreen(Size minimum);

    /** Draws a bar in place, which goes when the work is done or anything is printed. Line mode draws nothing. */
    void progress(String label, int done, int total);

    /**
     * Sets what to do if Ctrl-C, a hang-up or SIGTERM ends the process before this terminal is closed. The action runs
     * on another thread and may print.
     */
    void onInterruption(Runnable action);

    @Override
    void close();
}
