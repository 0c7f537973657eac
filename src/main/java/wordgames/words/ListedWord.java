package wordgames.words;

/**
 * A word or phrase with what its list says about it.
 *
 * @param spelling as it is written, in lower case: {@code café}, {@code ice cream}
 * @param clue one line, or empty
 * @param category the same
 */
public record ListedWord(String spelling, String clue, String category) {
    /** In characters. It keeps a clue on the board, and a server's reply in one packet. */
    private static final int LONGEST_NOTE = 300;

    /** Whatever their source, a clue and a category hold no control character and are of bounded length. */
    public ListedWord {
        clue = tidy(clue);
        category = tidy(category);
    }

    public static ListedWord of(String spelling) {
        return new ListedWord(spelling, "", "");
    }

    /** The letters a to z that must be guessed. */
    public String letters() {
        return Folding.letters(spelling);
    }

    private static String tidy(String text) {
        if (text.isEmpty()) {
            return text;
        }
        String note = Cells.tidy(text);
        return note.codePointCount(0, note.length()) <= LONGEST_NOTE
                ? note
                : note.substring(0, note.offsetByCodePoints(0, LONGEST_NOTE - 3)) + "...";
    }
}
