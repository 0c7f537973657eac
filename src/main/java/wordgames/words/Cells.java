package wordgames.words;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells what a cell holds, and takes off what people put around a word. */
final class Cells {
    /** What a decoder leaves in place of bytes that are not UTF-8. */
    static final char UNREADABLE = '\uFFFD';

    /** An item's number or letter, or a bullet. Word processors paste their bullets as private-use characters. */
    private static final Pattern MARK = Pattern.compile(
            "(?:\\(?\\d+[.)]|\\d+\\h*[-–:]\\h|\\(?[a-zA-Z][.)](?:\\h|$)|[*+]\\h|[-–—•·‣◦\\p{So}\\p{Co}&&[^\uFFFD]])\\h*");

    private static final String QUOTES = "\"'“”‘’*";
    private static final Pattern LETTER = Pattern.compile("[\\p{L}\uFFFD]");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.,]+[eE][-+]?\\d+");
    private static final Pattern GAP = Pattern.compile("[\\h\\v\\p{Cc}]+");

    private Cells() {}

    static String unmarked(String cell) {
        Matcher mark = MARK.matcher(cell);
        return mark.lookingAt() ? cell.substring(mark.end()) : cell;
    }

    /** Without a bullet or number before it, commas after it, or quotes around it. */
    static String bare(String cell) {
        if (Folding.isPlain(cell)) {
            return cell;
        }
        String text = unmarked(cell);
        int start = 0;
        int end = text.length();
        while (end > 0 && ",; \t".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        while (end - start > 2 && isQuote(text.charAt(start)) && isQuote(text.charAt(end - 1))) {
            start++;
            end--;
        }
        return Lines.trimmed(text.substring(start, end));
    }

    /** On one line, with single spaces, no control characters, and each accent joined to its letter. */
    static String tidy(String text) {
        return Normalizer.normalize(GAP.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** Whether it is more than a number, a date or a bullet. */
    static boolean isText(String cell) {
        return Folding.isPlain(cell)
                || (LETTER.matcher(unmarked(cell)).find()
                        && !NUMBER.matcher(cell).matches());
    }

    static String[] words(String text) {
        return GAP.split(text);
    }

    static int wordCount(String text) {
        return words(text).length;
    }

    static boolean isPlayable(String cell) {
        return WordRule.PHRASES.objection(bare(cell)).isEmpty();
    }

    private static boolean isQuote(char character) {
        return QUOTES.indexOf(character) >= 0;
    }
}
