package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the endings off a verb or the drawl out of a word, by rule and without a dictionary: a stem that is no verb simply matches nothing. */
final class Inflection {
    private static final Pattern ENDING = Pattern.compile("(.{2,})(ing|in|ed)");

    private static final Pattern DRAWL = Pattern.compile("(.)\\1{2,}");

    private Inflection() {}

    /** The word itself, then what "opening", "taking", "hittin" or "mended" might come from. */
    static List<String> stems(String word) {
        Matcher parts = ENDING.matcher(word);
        if (!parts.matches()) {
            return List.of(word);
        }
        String stem = parts.group(1);
        return List.of(word, stem + "e", stem, stem.substring(0, stem.length() - 1));
    }

    /** What "heeelp" or "sooo" might be with its letters drawn in; nothing for any other word. */
    static List<String> undrawled(String word) {
        Matcher drawl = DRAWL.matcher(word);
        return drawl.find() ? List.of(drawl.replaceAll("$1$1"), drawl.replaceAll("$1")) : List.of();
    }
}
