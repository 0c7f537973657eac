package wordgames.wordserver;

import java.util.HashMap;
import java.util.Map;
import wordgames.words.Folding;
import wordgames.words.ListedWord;
import wordgames.words.WordRule;

/** A reply as it is sent: the letters a to z on a line of their own, and then perhaps {@code name: value} lines. */
public final class WireFormat {
    private static final String TEXT = "text";
    private static final String CLUE = "clue";
    private static final String CATEGORY = "category";

    private WireFormat() {}

    public static String wordAlone(ListedWord word) {
        return word.letters() + "\n";
    }

    public static String withDetails(ListedWord word) {
        return wordAlone(word)
                + line(TEXT, word.spelling().equals(word.letters()) ? "" : word.spelling())
                + line(CLUE, word.clue())
                + line(CATEGORY, word.category());
    }

    /** A line that is unknown or unfinished is passed over, and so is a text that is not a spelling of the letters. */
    static ListedWord read(String letters, String details) {
        Map<String, String> values = new HashMap<>();
        details.substring(0, details.lastIndexOf('\n') + 1)
                .lines()
                .map(line -> line.split(":", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> values.put(parts[0], parts[1]));
        String text = Folding.spelling(values.getOrDefault(TEXT, letters));
        boolean fits = WordRule.PHRASES.objection(text).isEmpty()
                && Folding.letters(text).equals(letters);
        return new ListedWord(fits ? text : letters, values.getOrDefault(CLUE, ""), values.getOrDefault(CATEGORY, ""));
    }

    private static String line(String name, String value) {
        return value.isEmpty() ? "" : name + ": " + value + "\n";
    }
}
