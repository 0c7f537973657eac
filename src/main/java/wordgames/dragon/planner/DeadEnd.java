package wordgames.dragon.planner;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.survey.Ruin;

/**
 * Moves after which the player lives on, and certainly cannot win.
 *
 * @param moves from the start of the game; each with the state in which it is made
 * @param isMeant whether the author has marked the script that leads there
 */
public record DeadEnd(List<Hint> moves, Optional<Ruin> cause, boolean isMeant) {}
