package wordgames.words;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Goes from a word as it is written to the letters a to z by which it is guessed. */
public final class Folding {
    private static final Pattern UNSEEN = Pattern.compile("[\\p{M}\\p{Cf}]");
    private static final Pattern SPACES = Pattern.compile("\\h+");

    private Folding() {}

    /** The one form in which a word is kept: lower case, single spaces, and one character for each letter. */
    public static String spelling(String written) {
        if (isPlain(written)) {
            return written.toLowerCase(Locale.ROOT);
        }
        String composed = Normalizer.normalize(written, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return SPACES.matcher(UNSEEN.matcher(composed).replaceAll(""))
                .replaceAll(" ")
                .replace('\u2010', '-')
                .strip();
    }

    /** A spelling without its accents. Spaces, hyphens and whatever has no plain form stay as they are. */
    static String unaccented(String spelling) {
        if (isPlain(spelling)) {
            return spelling;
        }
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < spelling.length(); at++) {
            plain.append(unaccented(spelling.charAt(at)));
        }
        return plain.toString();
    }

    /** What must be guessed of a spelling: {@code icecream}, {@code strasse}. */
    public static String letters(String spelling) {
        return isPlain(spelling)
                ? spelling
                : unaccented(spelling).replace(" ", "").replace("-", "");
    }

    /** Whether it is letters A to Z and nothing else. A loop, because each of a file's millions of lines is asked. */
    static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if ((next < 'a' || next > 'z') && (next < 'A' || next > 'Z')) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** The letters named here are those that Unicode does not take apart into a plain letter and an accent. */
    private static String unaccented(char letter) {
        return switch (letter) {
            case 'ß' -> "ss";
            case 'æ' -> "ae";
            case 'œ' -> "oe";
            case 'þ' -> "th";
            case 'ð', 'đ' -> "d";
            case 'ħ' -> "h";
            case 'ı' -> "i";
            case 'ł' -> "l";
            case 'ø' -> "o";
            default ->
                Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD)
                        .substring(0, 1);
        };
    }
}
