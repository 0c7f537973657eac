package wordgames.terminal;

/** One key press. An arrow, a function key or a letter with Alt is never {@link Typed}. */
public sealed interface Key {
    /** A printable character. */
    record Typed(char character) implements Key {}

    enum Special implements Key {
        UP,
        DOWN,
        ENTER,
        ESCAPE,
        OTHER
    }
}
