package wordgames.dragon.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What actions, topics and triggers share: when it may happen, and what then does.
 *
 * @param key names it in saves, and stays the same when the author adds others
 */
public record Script(
        String key, List<Condition> conditions, String message, List<Effect> effects, boolean repeats, String nudge) {

    /** The room that its conditions tie it to, if any. */
    public Optional<RoomId> room() {
        for (Condition condition : conditions) {
            if (condition instanceof Condition.In in) {
                return Optional.of(in.room());
            }
        }
        return Optional.empty();
    }

    /** The rooms in which its conditions keep it from happening. */
    public List<RoomId> forbiddenRooms() {
        List<RoomId> rooms = new ArrayList<>();
        for (Condition condition : conditions) {
            if (condition.negated() instanceof Condition.In in) {
                rooms.add(in.room());
            }
        }
        return rooms;
    }

    public boolean movesThePlayer() {
        return effects.stream()
                .anyMatch(effect ->
                        effect instanceof Effect.Relocate move && move.thing().equals(ThingId.PLAYER));
    }

    public int strengthChange() {
        int change = 0;
        for (Effect effect : effects) {
            change += effect instanceof Effect.Strength strength ? strength.change() : 0;
        }
        return change;
    }
}
