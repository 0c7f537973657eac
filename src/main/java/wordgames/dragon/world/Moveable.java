package wordgames.dragon.world;

import java.util.List;

/** A thing that the seed places. */
public sealed interface Moveable extends Thing permits Artifact, Monster {
    /** In any one game, the conditions of exactly one of these hold. */
    List<Start> starts();

    /** Where it may start in some game or other. */
    default List<Place> places() {
        return starts().stream()
                .flatMap(start -> start.places().stream())
                .distinct()
                .toList();
    }
}
