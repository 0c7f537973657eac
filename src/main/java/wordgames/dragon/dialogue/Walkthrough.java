package wordgames.dragon.dialogue;

import java.util.List;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Lexicon;
import wordgames.dragon.dialogue.parser.Phrasebook;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Credit;
import wordgames.dragon.state.GameState;
import wordgames.failure.Failure;

/** A whole game as the lines that a player would type. */
public final class Walkthrough {
    private final Rules rules;
    private final Phrasebook phrasebook;

    public Walkthrough(Rules rules) {
        this.rules = rules;
        this.phrasebook = new Phrasebook(rules, new Lexicon(Vocabulary.shared(), rules));
    }

    /**
     * The planner's way to win the game of this seed.
     *
     * @throws Failure with the cause, if it has none
     */
    public List<String> solve(long seed) {
        GameState start = rules.newGame(seed);
        Verdict verdict = new Planner(rules).judge(start);
        if (verdict instanceof Verdict.Winnable winnable) {
            return winnable.plan().stream()
                    .map(hint -> phrasebook.line(hint.state(), hint.next()))
                    .toList();
        }
        throw new Failure("Seed " + seed
                + (verdict instanceof Verdict.Ruined ruined
                        ? " cannot be won: " + Prospects.cause(ruined.cause(), new Scene(rules, start)) + "."
                        : " may not be winnable: the planner finds no way, though nothing rules one out."));
    }

    /** Where these lines lead when they are typed into a new game. */
    public GameState replay(long seed, List<String> lines) {
        Dialogue.Terms terms = new Dialogue.Terms(() -> seed, Credit.NONE, false);
        Dialogue dialogue = new Dialogue(rules, terms.newGame(rules), terms);
        lines.forEach(line -> dialogue.hear(line, Window.PLAIN));
        return dialogue.now().state();
    }
}
