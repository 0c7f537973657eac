package wordgames.dragon.dialogue.narration;

/** A stretch of a reply that begins on a new line. Its kind says how to show it; its text is complete without that. */
public record Passage(Kind kind, String text) {
    /** The parts that a passage can play. */
    public enum Kind {
        PROSE,
        /** The name of a room or of the world. */
        HEADING,
        /** The game speaking of itself: an implied step, a correction, points scored. */
        ASIDE,
        DANGER,
        TRIUMPH,
        /** A line of a drawing, which must not be wrapped. */
        DRAWING
    }

    public static final Passage BLANK = prose("");

    public static Passage prose(String text) {
        return new Passage(Kind.PROSE, text);
    }

    public static Passage heading(String text) {
        return new Passage(Kind.HEADING, text);
    }

    public static Passage aside(String text) {
        return new Passage(Kind.ASIDE, "(" + text + ")");
    }

    public static Passage danger(String text) {
        return new Passage(Kind.DANGER, text);
    }
}
