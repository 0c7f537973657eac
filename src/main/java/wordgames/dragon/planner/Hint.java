package wordgames.dragon.planner;

import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.RoomId;

/**
 * One move of a plan, with what a player needs in order to be led to it by degrees.
 *
 * @param state the game just before the move
 * @param next the move
 * @param aim the move that ends the errand: taking the key, say, while {@code next} is still a walk towards it
 * @param where the room in which the errand ends
 * @param nudge the author's vague words about the errand, or empty
 */
public record Hint(GameState state, Move next, Move aim, RoomId where, String nudge) {}
