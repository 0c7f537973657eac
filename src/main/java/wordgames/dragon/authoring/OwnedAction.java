package wordgames.dragon.authoring;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/**
 * An action or a topic, together with the room or thing that it is written on.
 *
 * @param earlier those of the same list that get their chance first
 */
record OwnedAction(Place owner, Action action, boolean spoken, List<Action> earlier) {
    static List<OwnedAction> allIn(World world) {
        List<OwnedAction> deeds = new ArrayList<>();
        world.rooms().forEach(room -> add(deeds, room.id(), room.actions(), false));
        world.things().forEach(thing -> add(deeds, thing.id(), thing.actions(), false));
        for (Monster monster : world.monsters()) {
            add(deeds, monster.id(), monster.topics(), true);
        }
        return deeds;
    }

    /** An action with a choice of tools is one deed for each. This puts them back together. */
    static Collection<List<OwnedAction>> asWritten(World world) {
        return allIn(world).stream()
                .collect(groupingBy(deed -> deed.action().script().key(), LinkedHashMap::new, toList()))
                .values();
    }

    private static void add(List<OwnedAction> deeds, Place owner, List<Action> actions, boolean spoken) {
        for (int at = 0; at < actions.size(); at++) {
            deeds.add(new OwnedAction(owner, actions.get(at), spoken, actions.subList(0, at)));
        }
    }

    /** The thing acted on; none for a room's action. */
    @Nullable
    ThingId subject() {
        return owner instanceof ThingId thing ? thing : null;
    }

    Move move() {
        return spoken
                ? new Move.Ask((ThingId) owner, action.firstWord())
                : new Move.Act(action.firstWord(), subject(), action.tool());
    }

    /** What an author would call it, to start a sentence: {@code The action "hit" of "egg"}. */
    String title(World world) {
        String which = !spoken
                ? "action \"" + action.firstWord() + "\""
                : action.words().isEmpty() ? "topic without \"about\"" : "topic \"" + action.firstWord() + "\"";
        return "The " + which + " of " + Finding.quoted(world, owner);
    }
}
