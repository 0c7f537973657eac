package wordgames.dragon.authoring;

import java.util.Locale;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** What an author would call the parts of their world. */
final class AuthorsNames {
    private AuthorsNames() {}

    static String of(Place place, World world) {
        return '"' + world.keyOf(place) + '"';
    }

    /** Such as {@code action "hit" of "egg"}. */
    static String of(OwnedAction action, World world) {
        String word = action.action().firstWord();
        String kind = action.kind().name().toLowerCase(Locale.ROOT);
        String which = word.isEmpty()
                ? "without \"" + (action.kind() == OwnedAction.Kind.TOPIC ? "about" : "verbs") + '"'
                : '"' + word + '"';
        return kind + " " + which + (action.owner().equals(RoomId.HERE) ? "" : " of " + of(action.owner(), world));
    }

    static String of(Trigger trigger) {
        return "trigger \"" + trigger.script().key() + '"';
    }

    static String of(InsteadRule rule) {
        return "rule \"" + rule.script().key() + '"';
    }
}
