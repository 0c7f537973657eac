package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;

/** Anything that a player can name. */
public sealed interface Thing permits Moveable, Scenery, Portal, Creature {
    Traits traits();

    /** Present for a container or a door. */
    default Optional<Lock> lock() {
        return Optional.empty();
    }

    /** Whether things can be put in it or, if it is a surface, on it. */
    default boolean isContainer() {
        return traits().surface() || (lock().isPresent() && !(this instanceof Portal));
    }

    default ThingId id() {
        return traits().id();
    }

    default String key() {
        return traits().key();
    }

    default String name() {
        return traits().name();
    }

    default List<Action> actions() {
        return traits().actions();
    }
}
