package wordgames.dragon.world;

import java.util.List;
import java.util.Set;

/**
 * Any creature but the player, friendly ones included.
 *
 * @param places where it may start
 */
public record Monster(
        Traits traits,
        int strength,
        int damage,
        int points,
        Habits habits,
        Lines lines,
        List<Action> topics,
        List<Place> places)
        implements Creature {

    /**
     * What it does when left to itself. Chances are in a hundred, each turn.
     *
     * @param range the rooms that it never leaves; empty for anywhere
     */
    public record Habits(
            int attack,
            int pursue,
            int wander,
            int steal,
            Set<Place> range,
            List<ThingId> rivals,
            List<ThingId> baits) {

        public boolean mayEnter(RoomId room) {
            return range.isEmpty() || range.contains(room);
        }

        public boolean everMoves() {
            return pursue > 0 || wander > 0 || steal > 0 || !baits.isEmpty();
        }
    }

    /** The author's words for the moments of a fight. */
    public record Lines(String wounded, String blow, String death, String mark) {}

    /** An author makes a monster safe from the player with an "attack" action that always answers. */
    public boolean canBeFought() {
        for (Action action : actions()) {
            if (action.words().contains("attack")
                    && action.tool() == null
                    && action.repeats()
                    && action.script().conditions().isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
