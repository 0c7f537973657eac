package wordgames.dragon.chart;

/** The characters that a map is drawn with. A frame is given as nine: its top, middle and bottom rows. */
record MapGlyphs(String frame, String heavyFrame, String lines) {
    static final MapGlyphs ASCII = new MapGlyphs("+-+| |+-+", "#=## ##=#", "\\|/- -/|\\");
    static final MapGlyphs UNICODE = new MapGlyphs("┌─┐│ │└─┘", "╔═╗║ ║╚═╝", "\\│/─ ─/│\\");

    /** The part of a box's frame on one side of it. */
    char border(Point side, boolean heavy) {
        return pick(heavy ? heavyFrame : frame, side);
    }

    char line(Point step) {
        return pick(lines, step);
    }

    char arrow(Point step) {
        return pick(" ^ < > v ", step);
    }

    private static char pick(String nine, Point side) {
        return nine.charAt(3 * (side.y() + 1) + side.x() + 1);
    }
}
