package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.parser.Phrasebook;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.GameState;

/** A whole game as the lines that a player would type. */
public final class Walkthrough {
    /**
     * Where some lines led.
     *
     * @param firstFailure the first line that was not carried out, ruined the game or lost it
     */
    public record Replay(GameState end, Optional<FailedLine> firstFailure) {}

    /** A line, counted from 1, and the last thing that the game said to it. */
    public record FailedLine(int number, String reply) {}

    private final Rules rules;
    private final Phrasebook phrasebook;

    public Walkthrough(Rules rules) {
        this.rules = rules;
        this.phrasebook = new Phrasebook(rules);
    }

    /** One line for each move, or a {@code Failure} if the world's names leave no way to say one. */
    public List<String> linesOf(List<Hint> plan) {
        return plan.stream()
                .map(hint -> phrasebook.line(hint.state(), hint.next()))
                .toList();
    }

    /** Types the lines into a new game until it is won. Blank ones, and those that start with "#", are passed over. */
    public Replay replay(long seed, List<String> lines) {
        Dialogue.Terms terms = new Dialogue.Terms(() -> seed, RecordCredit.NONE, false);
        Dialogue dialogue = new Dialogue(rules, terms.newGame(rules), terms);
        Optional<FailedLine> firstFailure = Optional.empty();
        for (int at = 0; at < lines.size() && !dialogue.now().state().isWon(); at++) {
            String line = lines.get(at).strip();
            if (!line.isEmpty() && !line.startsWith("#")) {
                Reply reply = dialogue.hear(line, Window.PLAIN);
                boolean failed = dialogue.now().state().isLost() || (reply.isStopped() && !reply.isInterrupted());
                if (failed && firstFailure.isEmpty()) {
                    firstFailure = Optional.of(new FailedLine(at + 1, lastWords(reply)));
                }
            }
        }
        return new Replay(dialogue.now().state(), firstFailure);
    }

    private static String lastWords(Reply reply) {
        return reply.passages().stream()
                .map(Passage::text)
                .filter(text -> !text.isBlank())
                .reduce("", (earlier, later) -> later);
    }
}
