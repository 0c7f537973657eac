package wordgames.dragon.world;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A script that happens in place of a move.
 *
 * @param subject the thing that the move must be made on, if any
 * @param of the names of the moves that it catches; empty for all
 */
public record InsteadRule(@Nullable ThingId subject, List<String> of, List<String> except, Script script) {
    /** The names of the game's own moves, apart from the directions. */
    public static final List<String> OWN_MOVES = List.of(
            "go",
            "look",
            "inventory",
            "wait",
            "unwield",
            "stand",
            "ask",
            "order",
            "examine",
            "take",
            "drop",
            "put",
            "give",
            "throw",
            "wield",
            "eat",
            "open",
            "close",
            "lock",
            "unlock",
            "light",
            "extinguish",
            "attack",
            "wear",
            "remove",
            "enter");

    /** Takes every name that the move goes by, such as "north" and "go". */
    public boolean catches(List<String> names) {
        return (of.isEmpty() || !Collections.disjoint(of, names)) && Collections.disjoint(except, names);
    }

    /** A refusal takes no turn. */
    public boolean onlyRefuses() {
        return script.effects().isEmpty() && script.isCertain();
    }
}
