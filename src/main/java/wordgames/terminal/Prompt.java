package wordgames.terminal;

import java.util.List;
import java.util.function.Function;

/**
 * A request for a line. Line mode shows only the label.
 *
 * @param status shown in a bar while the player types, unless it is empty
 * @param completions given the text before the word under the cursor, the words that Tab may offer there
 * @param begun what stands on the line already, for the player to go on from
 * @param unseen whether what is typed is kept off the screen and out of the history
 */
public record Prompt(
        String label, Status status, Function<String, List<String>> completions, String begun, boolean unseen) {
    /** The two ends of the status bar. In a narrow window the left one is shortened first. */
    public record Status(String left, String right) {
        boolean isEmpty() {
            return left.isEmpty() && right.isEmpty();
        }

        Text fit(int width) {
            Text end = Text.of(Style.SELECTED, " " + right + " ");
            int room = Math.max(0, width - end.width());
            Text start = Text.of(Style.SELECTED, " " + left + " ".repeat(room)).cut(room);
            return start.then(end).cut(width);
        }
    }

    public static Prompt of(String label) {
        return new Prompt(label, new Status("", ""), before -> List.of(), "", false);
    }

    public Prompt withStatus(String left, String right) {
        return new Prompt(label, new Status(left, right), completions, begun, unseen);
    }

    public Prompt withCompletions(Function<String, List<String>> words) {
        return new Prompt(label, status, words, begun, unseen);
    }

    public Prompt begunWith(String start) {
        return new Prompt(label, status, completions, start, unseen);
    }

    public Prompt forSecret() {
        return new Prompt(label, status, completions, begun, true);
    }
}
