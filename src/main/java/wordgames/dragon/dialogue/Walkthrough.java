package wordgames.dragon.dialogue;

import java.util.List;
import wordgames.dragon.dialogue.parser.Phrasebook;
import wordgames.dragon.planner.Hint;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.GameState;

/** A whole game as the lines that a player would type. */
public final class Walkthrough {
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

    /** Where these lines lead when they are typed into a new game. */
    public GameState replay(long seed, List<String> lines) {
        Dialogue.Terms terms = new Dialogue.Terms(() -> seed, RecordCredit.NONE, false);
        Dialogue dialogue = new Dialogue(rules, terms.newGame(rules), terms);
        lines.forEach(line -> dialogue.hear(line, Window.PLAIN));
        return dialogue.now().state();
    }
}
