package wordgames.terminal;

/** A line that is being edited, on either side of the cursor. */
record Typing(String before, String after) {
    static final Typing NOTHING = new Typing("", "");

    /** Scrolled sideways until the cursor is within the width. */
    Typing within(int width) {
        int start = Math.max(0, before.length() - Math.max(0, width));
        while (start < before.length() && Text.of(before.substring(start)).width() >= width) {
            start++;
        }
        return new Typing(before.substring(start), after);
    }
}
