package wordgames.words;

/** Something that the loader has to say about a file. */
public sealed interface Remark {
    /** The sentence for the user. It may quote the file, so it must reach them through the terminal's filter. */
    String describe(String fileName);

    /** How the file was understood: a title, a header, the meaning of a column. */
    record Decision(String clause) implements Remark {
        @Override
        public String describe(String fileName) {
            return fileName + ": " + clause + ".";
        }
    }

    /** A decision that may well be wrong, with what to do if it is. Games show these too. */
    record Doubt(String clause) implements Remark {
        @Override
        public String describe(String fileName) {
            return fileName + ": " + clause + ".";
        }
    }

    /** A line, or a part of one, that holds no usable word. */
    record Skipped(Line line, String reason) implements Remark {
        @Override
        public String describe(String fileName) {
            return fileName + ", " + clause() + ".";
        }

        String clause() {
            return "line " + line.number() + ": skipped " + quoted(line.text()) + ": " + reason;
        }
    }

    /** The beginning of a text, in quotation marks, with a question mark for what could not be read. */
    static String quoted(String text) {
        int longest = 40;
        String start = text.length() > longest ? text.substring(0, longest) + "..." : text;
        return "\"" + start.replace(Cells.UNREADABLE, '?') + "\"";
    }
}
