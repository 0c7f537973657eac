package wordgames.terminal;

/** What a piece of text means. Line mode shows no styles, so the words or signs must carry the meaning too. */
public enum Style {
    PLAIN,
    /** A title, or the name of a room. */
    HEADING,
    STRONG,
    /** Help, frames, things ruled out. */
    FAINT,
    /** A hit or a win. */
    GOOD,
    /** A letter that is known to be in the word. */
    TILE,
    /** A miss, a refusal or a loss. */
    BAD,
    /** A warning or a hint. */
    NOTICE,
    /** The chosen entry of a menu, or a bar. */
    SELECTED
}
