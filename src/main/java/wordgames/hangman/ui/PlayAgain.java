package wordgames.hangman.ui;

import java.util.Optional;
import java.util.function.Supplier;
import wordgames.command.Answer;

/** The question that follows a game. */
final class PlayAgain {
    static final String PROMPT = "Play again? (Y/N): ";

    private PlayAgain() {}

    /** Asks until the reply is a yes or a no. The end of input is a no. */
    static boolean isWanted(Supplier<Optional<String>> question) {
        Optional<Answer> answer = Optional.empty();
        while (answer.isEmpty()) {
            answer = question.get().map(Answer::parse).orElse(Optional.of(Answer.NO));
        }
        return answer.get() == Answer.YES;
    }
}
