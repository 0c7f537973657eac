package wordgames.dragon.dialogue.parser;

import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;

/**
 * What the conversation leaves open for the next sentence.
 *
 * @param last the command that "again" repeats and "no, the crate" corrects
 * @param awaiting a question or an offer, which only the very next sentence can answer
 * @param slip the sentence that was not understood, and the word in it that "oops" replaces
 */
public record Context(
        Focus focus,
        @Nullable Command last,
        @Nullable Intent awaiting,
        @Nullable Slip slip) {
    public static final Context NONE = new Context(Focus.NONE, null, null, null);

    record Slip(Tokens line, int index) {}

    public Context with(Focus other) {
        return new Context(other, last, awaiting, slip);
    }
}
