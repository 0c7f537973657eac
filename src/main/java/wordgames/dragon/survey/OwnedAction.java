package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/**
 * An action, a topic or an order, together with what it is written on.
 *
 * @param owner a room or a thing; {@link RoomId#HERE} for an action that works in every room
 * @param earlier those of the same list that get their chance first
 */
public record OwnedAction(Place owner, Kind kind, Action action, List<Action> earlier) {
    public enum Kind {
        ACTION,
        TOPIC,
        ORDER
    }

    public static List<OwnedAction> allIn(World world) {
        List<OwnedAction> all = new ArrayList<>();
        world.rooms().forEach(room -> add(all, room.id(), Kind.ACTION, room.actions()));
        for (Thing thing : world.things()) {
            add(all, thing.id(), Kind.ACTION, thing.actions());
            if (thing instanceof Monster monster) {
                add(all, thing.id(), Kind.TOPIC, monster.topics());
                add(all, thing.id(), Kind.ORDER, monster.orders());
            }
        }
        add(all, RoomId.HERE, Kind.ACTION, world.plot().answers());
        add(all, RoomId.HERE, Kind.ACTION, world.plot().actions());
        return all;
    }

    private static void add(List<OwnedAction> all, Place owner, Kind kind, List<Action> actions) {
        for (int at = 0; at < actions.size(); at++) {
            all.add(new OwnedAction(owner, kind, actions.get(at), actions.subList(0, at)));
        }
    }

    public Script script() {
        return action.script();
    }

    /** The thing acted on or spoken to, if any. */
    public @Nullable ThingId subject() {
        return owner instanceof ThingId thing ? thing : null;
    }

    /** What the player must have in hand. The object of an order is no such thing. */
    public @Nullable ThingId tool() {
        return kind == Kind.ORDER ? null : action.tool();
    }

    /** The ways to ask for it: an empty word for a topic or an order that answers anything. */
    public List<String> words() {
        return action.words().isEmpty() ? List.of("") : action.words();
    }

    /** The earlier ones that, whenever their conditions hold, answer the word in its place. */
    public Stream<Action> forestallers(String word) {
        return earlier.stream()
                .filter(other -> other.repeats()
                        && Objects.equals(other.tool(), action.tool())
                        && (word.isEmpty()
                                ? other.words().isEmpty()
                                : other.words().contains(word))
                        && (other.phrases().isEmpty() || other.phrases().equals(action.phrases())));
    }
}
