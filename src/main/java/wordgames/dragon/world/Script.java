package wordgames.dragon.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What actions, topics, rules, blows and triggers share: when it may happen, and what then does.
 *
 * @param key names it in saves, and stays the same when the author adds others
 * @param chance in a hundred, rolled once its conditions hold
 * @param nudges answers to "hint", each plainer than the last
 * @param deadEnd whether the author means it to spoil the game
 */
public record Script(
        String key,
        List<Condition> conditions,
        int chance,
        Text message,
        List<Effect> effects,
        boolean repeats,
        List<Text> nudges,
        boolean deadEnd) {
    public static final int CERTAIN = 100;

    public boolean isCertain() {
        return chance == CERTAIN;
    }

    /** The same script, with one more condition. */
    public Script under(Condition condition) {
        List<Condition> more =
                Stream.concat(Stream.of(condition), conditions.stream()).toList();
        return new Script(key, more, chance, message, effects, repeats, nudges, deadEnd);
    }

    public Script startingWith(Effect effect) {
        List<Effect> more = Stream.concat(Stream.of(effect), effects.stream()).toList();
        return new Script(key, conditions, chance, message, more, repeats, nudges, deadEnd);
    }

    public Script repeating() {
        return new Script(key, conditions, chance, message, effects, true, nudges, deadEnd);
    }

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
