package wordgames.jotto.ui;

import java.util.function.UnaryOperator;
import wordgames.jotto.Marks;
import wordgames.jotto.Word;

/** What a line typed at the guess prompt means. */
sealed interface Command {
    record Guess(Word word) implements Command {}

    record Mark(UnaryOperator<Marks> change) implements Command {}

    /** A line that cannot be acted on, and the sentence that says why. */
    record Refusal(String sentence) implements Command {}

    enum Simple implements Command {
        NOTHING,
        HELP,
        HISTORY,
        DEDUCE,
        HINT,
        UNDO,
        COACH,
        GIVE_UP,
        /** The cheat that shows the secret. */
        PEEK,
        /** The cheat that goes straight to the play-again prompt. */
        SKIP
    }
}
