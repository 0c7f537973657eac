package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Any creature but the player, friendly ones included.
 *
 * @param blows those that it announces, in the order of its habit
 * @param orders those without words answer any order
 */
public record Monster(
        Traits traits,
        int strength,
        int damage,
        Reward reward,
        Habits habits,
        Lines lines,
        List<Blow> blows,
        List<Action> topics,
        List<Action> orders,
        List<Start> starts)
        implements Creature, Moveable {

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
    public record Lines(Text wounded, Text blow, Text death, Optional<TextId> mark) {}

    /** The points for each way of overcoming it. */
    public record Reward(int killed, int pacified) {}

    /** The most that overcoming it can score. */
    public int points() {
        return Math.max(reward.killed(), reward.pacified());
    }

    /** An author makes a monster safe from the player with an "attack" action that always answers. */
    public boolean canBeFought() {
        List<Action> attacks = actions().stream()
                .filter(action -> action.words().contains("attack"))
                .toList();
        // A tool that an action names reaches the game's own blow whenever that action is not ready.
        return attacks.stream().anyMatch(action -> action.tool() != null && !action.alwaysAnswers())
                || attacks.stream().noneMatch(action -> action.tool() == null && action.alwaysAnswers());
    }
}
