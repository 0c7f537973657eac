package wordgames.dragon.dialogue;

import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.survey.TurnChange;

/** Tells whether the game can still be won, and why not. */
final class VerdictReplies {
    private static final String UNDO = " Type \"undo\" to take back a move, as often as you need.";

    private static final String CANNOT_TELL =
            "I cannot tell whether the game can be won: I find no way from here, though nothing rules one out.";

    private VerdictReplies() {}

    static String tell(Verdict verdict, Scene scene) {
        if (scene.state().isWon()) {
            return "Yes: you have won it already.";
        } else if (verdict instanceof Verdict.Ruined ruined) {
            return "No, the game can no longer be won: " + cause(ruined.cause(), scene) + "." + UNDO;
        }
        return verdict instanceof Verdict.Winnable ? "Yes, the game can still be won." : CANNOT_TELL;
    }

    /** The hint for a game that has no plan. */
    static String withoutPlan(Verdict verdict, Scene scene) {
        return verdict instanceof Verdict.Ruined ruined
                ? "The game can no longer be won: " + cause(ruined.cause(), scene) + "." + UNDO
                : "I have no hint. " + CANNOT_TELL;
    }

    /** A warning, if the last command has certainly ruined the game. */
    static Optional<String> ruinedSince(GameState before, Game game) {
        GameState now = game.state();
        if (!now.world().cover().alarm() || now.isOver() || new TurnChange(before, now).isHarmless()) {
            return Optional.empty();
        }
        return Survey.ruinOf(now)
                .filter(ruin -> Survey.ruinOf(before).isEmpty())
                .map(ruin -> "The game can no longer be won: " + cause(ruin, game.scene())
                        + ". Type \"undo\" to take that back.");
    }

    private static String cause(Ruin ruin, Scene scene) {
        if (scene.state().isLost()) {
            return scene.state().isDead() ? "you are dead" : "you have lost it";
        } else if (ruin instanceof Ruin.Lost lost) {
            return scene.noun(lost.thing()).fill("you needed {the}, and {they} {is|are} gone");
        } else if (ruin instanceof Ruin.OutOfReach stranded) {
            return scene.noun(stranded.thing()).fill("you need {the}, and {they} {is|are} out of reach for good");
        }
        return "the way to every ending is closed";
    }
}
