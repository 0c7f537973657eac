package wordgames.dragon.planner;

import java.util.Optional;
import wordgames.dragon.survey.Step;
import wordgames.dragon.world.RoomId;

/**
 * How far the planner got towards a win that it did not find.
 *
 * @param moves how many it had made
 * @param room where they left it
 * @param attempt what it was then trying to do, if it saw anything to try
 */
public record Impasse(int moves, RoomId room, Optional<Step> attempt) {}
