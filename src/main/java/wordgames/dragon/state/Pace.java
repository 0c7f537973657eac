package wordgames.dragon.state;

import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;

/**
 * How far a game has come, and where its luck stands.
 *
 * @param seed what placed its things
 * @param dice the state of its dice
 * @param cameFrom the room before this one, or nowhere
 */
public record Pace(long seed, long dice, int turn, Place cameFrom) {
    public Pace nextTurn() {
        return new Pace(seed, dice, turn + 1, cameFrom);
    }

    public Pace rolled(long newDice) {
        return new Pace(seed, newDice, turn, cameFrom);
    }

    public Pace leaving(RoomId room) {
        return new Pace(seed, dice, turn, room);
    }
}
