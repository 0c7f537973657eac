package wordgames.dragon.dialogue.parser;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;

/**
 * The things that the player has seen, here or elsewhere.
 *
 * @param things those in sight now
 */
record Sightings(Lexicon lexicon, Scene scene, List<Thing> things) {
    Stream<Thing> all() {
        return scene.world().things().stream()
                .filter(thing -> scene.state().of(thing.id()).lastSeen() instanceof RoomId);
    }

    /** Scenery comes last. */
    List<Thing> named(Words words) {
        return all().filter(thing -> !(thing instanceof Player))
                .filter(thing -> asRemembered(thing).isCalled(words) && !isOnlyAView(thing, words))
                .sorted(Comparator.comparing(thing -> thing instanceof Scenery))
                .toList();
    }

    /** "The muniments door" is the one that was described as marked so. */
    private Name asRemembered(Thing thing) {
        return thing instanceof Portal && scene.state().of(thing.id()).lastSeen() instanceof RoomId room
                ? scene.rules().mapping().listPortals(scene.state(), room).stream()
                        .filter(exit -> exit.portal().equals(thing.id()))
                        .findFirst()
                        .map(exit -> lexicon.name(thing)
                                .describedAs(Name.stems(lexicon.keywords(Words.of(exit.description())))))
                        .orElse(lexicon.name(thing))
                : lexicon.name(thing);
    }

    /** The clock that was seen from a window is not where the clock is, nor a painted dragon the dragon. */
    private boolean isOnlyAView(Thing thing, Words words) {
        Predicate<Thing> matters = each -> each.actions().stream().anyMatch(Action::changesAnything);
        return thing instanceof Scenery
                && !matters.test(thing)
                && !things.contains(thing)
                && (isAFarRegion(thing)
                        || scene.world().things().stream()
                                .anyMatch(other ->
                                        (other instanceof Monster || (other instanceof Scenery && matters.test(other)))
                                                && lexicon.name(other).isCalled(words)));
    }

    /** As a mountain on the skyline is. */
    private boolean isAFarRegion(Thing scenery) {
        return scene.state().placeOf(scenery.id()) instanceof RoomId from
                && scene.world().rooms().stream()
                        .map(Room::region)
                        .anyMatch(region ->
                                !region.equals(scene.world().room(from).region())
                                        && lexicon.name(scenery).heads().contains(region));
    }

    /** Whether the player has seen anything that is called just so. */
    boolean include(Words words) {
        return all().anyMatch(thing -> lexicon.name(thing).isCalled(words));
    }
}
