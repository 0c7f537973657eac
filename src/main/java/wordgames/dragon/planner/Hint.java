package wordgames.dragon.planner;

import java.util.List;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Text;

/**
 * One move of a plan, with what a player needs in order to be led to it by degrees.
 *
 * @param state the game just before the move
 * @param next the move
 * @param aim the move that ends the errand: taking the key, say, while {@code next} is still a walk towards it
 * @param where the room in which the errand ends
 * @param nudges the author's words about the errand, each plainer than the last
 */
public record Hint(GameState state, Move next, Move aim, RoomId where, List<Text> nudges) {
    /** A move that is its own aim. */
    Hint(GameState state, Move move, List<Text> nudges) {
        this(state, move, move, state.here(), nudges);
    }

    boolean endsErrand() {
        return next.equals(aim) && where.equals(state.here());
    }

    Hint leadingTo(Hint later) {
        return new Hint(state, next, later.aim(), later.where(), later.nudges());
    }
}
