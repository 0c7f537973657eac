package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** The kinds of thing by which the tables narrow a slot or choose a reply. */
enum ThingKind {
    THING,
    /** Now or earlier. */
    SEEN,
    CREATURE,
    PORTAL,
    DOOR,
    CONTAINER,
    SEAT,
    SHUT,
    LOCKED,
    /** Anything that can be carried. */
    ITEM,
    HELD,
    /** An item that is neither the player's nor a creature's. */
    LOOSE,
    FIXED,
    FOOD,
    WEAPON,
    WIELDED,
    WORN,
    LIGHT;

    static Optional<ThingKind> named(String word) {
        return Stream.of(values())
                .filter(kind -> kind.name().equalsIgnoreCase(word))
                .findFirst();
    }

    boolean includes(Thing thing, Scene scene) {
        GameState state = scene.state();
        ThingId id = thing.id();
        return switch (this) {
            case THING -> true;
            case SEEN -> state.of(id).lastSeen() instanceof RoomId;
            case CREATURE -> thing instanceof Monster;
            case PORTAL -> thing instanceof Portal;
            case DOOR -> thing instanceof Portal && thing.lock().isPresent();
            case CONTAINER -> thing.isContainer();
            case SEAT -> thing.traits().seat().isPresent();
            case SHUT -> state.is(id, Mark.SHUT);
            case LOCKED -> state.is(id, Mark.LOCKED);
            case ITEM -> thing instanceof Artifact;
            case HELD -> state.isInHand(id) && !state.is(id, Mark.WORN);
            case LOOSE ->
                thing instanceof Artifact
                        && !scene.carries(id)
                        && scene.creatures().stream().noneMatch(creature -> state.isWithin(id, creature));
            case FIXED -> thing instanceof Scenery || thing instanceof Portal;
            case FOOD -> thing instanceof Artifact item && item.nourishment() > 0;
            case WEAPON -> thing instanceof Artifact item && item.force() > 0;
            case WIELDED -> state.is(id, Mark.WIELDED);
            case WORN -> state.is(id, Mark.WORN);
            case LIGHT -> thing instanceof Artifact item && item.light().isPresent();
        };
    }
}
