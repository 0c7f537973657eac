package wordgames.words;

import java.util.List;
import java.util.Optional;

/** Recognises the files that people offer as word lists but that are not text of any form that is read. */
final class OtherFormats {
    static final String ADVICE = "save the list as \"CSV UTF-8\" or as plain text in UTF-8";

    private OtherFormats() {}

    /** What the file with these first lines is instead; empty if it may be a list. */
    static Optional<String> describe(List<String> lines) {
        String first = lines.isEmpty() ? "" : lines.get(0);
        if (first.startsWith("PK\3\4")) {
            return Optional.of("a zipped document, such as .docx or .xlsx");
        } else if (first.startsWith("%PDF")) {
            return Optional.of("a PDF");
        } else if (first.startsWith("{\\rtf")) {
            return Optional.of("rich text (RTF)");
        } else if (first.startsWith("<") && first.contains(">")) {
            return Optional.of("XML or a web page");
        } else if (Shares.most(lines, OtherFormats::isBinary)) {
            return Optional.of("not UTF-8 text");
        }
        return Optional.empty();
    }

    private static boolean isBinary(String line) {
        return line.chars().anyMatch(next -> next < '\t');
    }
}
