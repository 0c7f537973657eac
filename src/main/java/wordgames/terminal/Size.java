package wordgames.terminal;

/** The size of a window, in characters. */
public record Size(int columns, int rows) {
    /** What line mode assumes, as does a terminal that will not tell its size. */
    static final Size USUAL = new Size(80, 24);

    boolean holds(Size other) {
        return columns >= other.columns && rows >= other.rows;
    }
}
