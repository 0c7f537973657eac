package wordgames.dragon.planner;

import java.util.List;
import wordgames.dragon.survey.Ruin;

/** Whether a game can still be won. */
public sealed interface Verdict {
    /** It can, by these moves, which the rules have played through. */
    record Winnable(List<Hint> plan) implements Verdict {}

    record Ruined(Ruin cause) implements Verdict {}

    /** No plan was found, yet nothing rules one out. */
    record Unknown() implements Verdict {}
}
