package wordgames.terminal;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** One immutable line of styled text. It never holds a control character, so it is always safe to print. */
public final class Text {
    public static final Text EMPTY = new Text(List.of());

    record Span(Style style, String characters) {}

    private final List<Span> spans;

    private Text(List<Span> spans) {
        this.spans = spans;
    }

    public static Text of(String characters) {
        return of(Style.PLAIN, characters);
    }

    public static Text of(Style style, String characters) {
        return new Text(List.of(new Span(style, harmless(characters))));
    }

    /** One text for each line; the empty string is one empty line. */
    public static List<Text> lines(String lines) {
        return lines.isEmpty() ? List.of(EMPTY) : lines.lines().map(Text::of).toList();
    }

    public Text then(Text more) {
        List<Span> joined = new ArrayList<>(spans);
        joined.addAll(more.spans);
        return new Text(joined);
    }

    public Text then(String characters) {
        return then(of(characters));
    }

    public Text then(Style style, String characters) {
        return then(of(style, characters));
    }

    /** The columns that it takes on a terminal, where some characters take two and some none. */
    public int width() {
        String all = toString();
        int width = 0;
        for (int at = 0; at < all.length(); at = all.offsetByCodePoints(at, 1)) {
            width += widthOf(all.codePointAt(at));
        }
        return width;
    }

    /** Followed by spaces up to the width. */
    public Text alignedLeft(int width) {
        return then(spaces(width - width()));
    }

    /** Led by spaces, so as to end at the width. */
    public Text alignedRight(int width) {
        return spaces(width - width()).then(this);
    }

    /** Led by spaces, so as to stand in the middle of the width. */
    public Text centred(int width) {
        return spaces((width - width()) / 2).then(this);
    }

    /** As much of the start as fits the width. */
    public Text cut(int width) {
        return slice(0, endOfFit(toString(), 0, width));
    }

    /** Broken at spaces into lines of at most this width, each indented like the first. */
    public List<Text> wrapped(int width) {
        String all = toString();
        int indent = Math.min(afterSpaces(all, 0), width / 2);
        List<Text> lines = new ArrayList<>();
        int start = indent;
        do {
            int end = endOfLine(all, start, Math.max(2, width - indent));
            lines.add(spaces(indent).then(slice(start, end)));
            start = afterSpaces(all, end);
        } while (start < all.length());
        return lines;
    }

    /** The characters without their styles. */
    @Override
    public String toString() {
        StringBuilder all = new StringBuilder();
        for (Span span : spans) {
            all.append(span.characters());
        }
        return all.toString();
    }

    List<Span> spans() {
        return spans;
    }

    private Text slice(int from, int to) {
        List<Span> kept = new ArrayList<>();
        int offset = 0;
        for (Span span : spans) {
            int start = Math.max(from - offset, 0);
            int end = Math.min(to - offset, span.characters().length());
            if (start < end) {
                kept.add(new Span(span.style(), span.characters().substring(start, end)));
            }
            offset += span.characters().length();
        }
        return new Text(kept);
    }

    private static int endOfLine(String all, int start, int width) {
        int end = endOfFit(all, start, width);
        int space = all.lastIndexOf(' ', end);
        return end < all.length() && space > start ? space : end;
    }

    private static int endOfFit(String all, int start, int width) {
        int room = width;
        int at = start;
        while (at < all.length() && widthOf(all.codePointAt(at)) <= room) {
            room -= widthOf(all.codePointAt(at));
            at = all.offsetByCodePoints(at, 1);
        }
        return at;
    }

    private static int afterSpaces(String all, int start) {
        int at = start;
        while (at < all.length() && all.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    private static Text spaces(int count) {
        return of(" ".repeat(Math.max(0, count)));
    }

    private static int widthOf(int codePoint) {
        return codePoint < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }

    /** Spells control characters as a shell echoes them: escape is {@code ^[}. */
    private static String harmless(String characters) {
        StringBuilder safe = new StringBuilder(characters.length());
        for (int at = 0; at < characters.length(); at++) {
            char next = characters.charAt(at);
            if (next == '\t') {
                safe.append(' ');
            } else if (next < ' ' || next == 0x7F) {
                safe.append('^').append((char) (next ^ 0x40));
            } else {
                safe.append(Character.isISOControl(next) || reordersText(next) ? '?' : next);
            }
        }
        return safe.toString();
    }

    /** Unicode's line separators and its overrides of writing direction. */
    private static boolean reordersText(char character) {
        return (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    }
}
