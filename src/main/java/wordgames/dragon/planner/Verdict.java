package wordgames.dragon.planner;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.survey.Ruin;

/** Whether a game can still be won. */
public sealed interface Verdict {
    /** It can, by these moves, which the rules have played through. */
    record Winnable(List<Hint> plan) implements Verdict {}

    /**
     * It cannot: a survey rules a win out, or every state that can follow has been seen.
     *
     * @param impasse present in the second case
     */
    record Ruined(Ruin cause, Optional<Impasse> impasse) implements Verdict {}

    /** No plan was found, yet nothing rules one out. */
    record Unknown(Impasse impasse) implements Verdict {}
}
