package wordgames.dragon.dialogue.parser;

import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.parser.Intent.Certainty;

/**
 * What the conversation leaves open for the next sentence.
 *
 * @param last the command that "again" repeats and "no, the crate" corrects
 * @param awaiting a question or an offer, which only the very next sentence can answer
 * @param slip the sentence that was not understood, and the word in it that "oops" replaces
 * @param hesitation a "maybe" holds for the rest of its line
 */
public record DialogueState(
        Focus focus,
        @Nullable PlayerCommand last,
        @Nullable Intent awaiting,
        @Nullable Slip slip,
        Certainty hesitation) {
    public static final DialogueState NONE = new DialogueState(Focus.NONE, null, null, null, Certainty.SAID);

    record Slip(Tokens line, int index) {}

    public DialogueState with(Focus other) {
        return new DialogueState(other, last, awaiting, slip, hesitation);
    }

    DialogueState with(Certainty other) {
        return new DialogueState(focus, last, awaiting, slip, other);
    }
}
