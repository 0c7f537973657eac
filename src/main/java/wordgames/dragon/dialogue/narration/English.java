package wordgames.dragon.dialogue.narration;

import java.util.List;

/** The small mechanics of a sentence: capitals, lists and counts. */
public final class English {
    private English() {}

    public static String capitalized(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** "a, b and c". */
    public static String all(List<String> items) {
        return list(items, " and ");
    }

    /** "a, b or c". */
    public static String either(List<String> items) {
        return list(items, " or ");
    }

    private static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + conjunction + items.get(last);
    }

    /** "1 turn", "2 turns". */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String quoted(Object text) {
        return "\"" + text + "\"";
    }
}
