package wordgames.dragon.dialogue.parser;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;

/** The places that the player knows by name: visited, seen signposted, or where some thing was last seen. */
record Places(Lexicon lexicon, Scene scene, Scope scope) {
    /** The rooms of this name that the player has been in. */
    List<Room> visited(Words phrase) {
        return scope.rooms(
                distinctive(phrase), room -> scene.state().of(room.id()).visited());
    }

    /** The rooms beyond the exits that the player has seen described in these words: "the door to the yard". */
    List<Room> signposted(Words phrase) {
        if (lexicon.small().isAllSmall(phrase)) {
            return List.of();
        }
        Set<String> wanted = Name.stems(withoutPlaceWords(phrase));
        List<Exit> exits =
                seenExits().filter(exit -> signOf(exit).containsAll(wanted)).toList();
        List<RoomId> beyond = exits.stream()
                .map(Exit::to)
                .filter(room -> !room.equals(scene.state().here()))
                .distinct()
                .toList();
        List<RoomId> called = beyond.stream()
                .filter(room -> lexicon.name(scene.world().room(room)).covers(distinctive(phrase)))
                .toList();
        List<RoomId> likely = called.isEmpty() ? beyond : called;
        // A choice of rooms would have to name them, and the player does not know their names.
        return likely.size() == 1 ? List.of(scene.world().room(likely.get(0))) : List.of();
    }

    private Stream<Exit> seenExits() {
        return scene.world().rooms().stream()
                .filter(from -> scene.state().of(from.id()).visited() && !from.maze())
                .flatMap(from -> scene.rules().mapping().listPortals(scene.state(), from.id()).stream());
    }

    /** Where a stair "to the clock" leads, if "the church clock" is there, whatever clock can be seen from here. */
    List<Room> signpostedScenery(Words phrase) {
        return signposted(phrase.tail(1)).stream()
                .filter(room -> scene.world().things().stream()
                        .anyMatch(thing -> thing instanceof Scenery
                                && scene.state().placeOf(thing.id()).equals(room.id())
                                && lexicon.name(thing).isCalled(scope.bare(phrase))))
                .toList();
    }

    /** An exit's description, with the rest of the name of the room beyond if it gives most of that away. */
    private Set<String> signOf(Exit exit) {
        Set<String> sign = new HashSet<>(Name.stems(Words.of(exit.description())));
        Set<String> name = lexicon.name(scene.world().room(exit.to())).stems();
        if (name.stream().filter(word -> !sign.contains(word)).count() == 1 && name.size() > 2) {
            sign.addAll(name);
        }
        return sign;
    }

    /** "Wine" of "the room of wine", unless some room is called just so. */
    private Words distinctive(Words phrase) {
        return scope.rooms(phrase, room -> true).isEmpty() ? withoutPlaceWords(phrase) : scope.bare(phrase);
    }

    private Words withoutPlaceWords(Words phrase) {
        Words words = scope.bare(phrase);
        Words kept = words.without(word -> lexicon.small().has(WordClass.PLACE, word) || word.equals("of"));
        return kept.isEmpty() ? words : kept;
    }

    /** Whether the words name a room that the player has been in or has seen a sign for, and no thing. */
    boolean isElsewhere(Words phrase) {
        return !lexicon.small().is(WordClass.PLACE, scope.bare(phrase))
                && scope.remembered(phrase).stream().allMatch(Portal.class::isInstance)
                && scope.named(phrase).isEmpty()
                && Stream.concat(visited(phrase).stream(), signposted(phrase).stream())
                        .anyMatch(room -> !room.id().equals(scene.state().here())
                                && lexicon.name(room).covers(scope.bare(phrase)));
    }

    /** The exit by which a creature of this name has just left. */
    Optional<Exit> trailOf(Words phrase) {
        return scope.remembered(phrase).stream()
                .filter(thing -> thing instanceof Monster && scope.wasSeenHere(thing))
                .flatMap(thing -> scene.exits().stream()
                        .filter(exit -> exit.to().equals(scene.state().placeOf(thing.id()))))
                .findFirst();
    }

    /** The way to the churchyard, for a player who wants the church. */
    Optional<Exit> onTheWayTo(Words phrase) {
        return hinting(phrase, scene.exits().stream());
    }

    /** As {@link #onTheWayTo}, for a way that was seen elsewhere and has not been taken. */
    Optional<RoomId> nearestTo(Words phrase) {
        return hinting(
                        phrase,
                        seenExits().filter(exit -> !scene.state().of(exit.to()).visited()))
                .map(Exit::to);
    }

    private Optional<Exit> hinting(Words phrase, Stream<Exit> exits) {
        Words name = scope.bare(phrase);
        if (name.size() != 1 || name.get(0).length() <= 3 || !lexicon.isNoun(name.get(0))) {
            return Optional.empty();
        }
        return exits.filter(exit ->
                        Words.of(exit.description()).list().stream().anyMatch(word -> word.startsWith(name.get(0))))
                .findFirst();
    }

    /** The other room in which the player last saw a thing of this name. */
    List<Room> lastSeenIn(Words phrase) {
        return scope.remembered(phrase).stream()
                .filter(thing ->
                        lexicon.name(thing).heads().contains(Name.stem(phrase.last()))) // Not the "church" clock.
                .map(thing ->
                        scene.world().room((RoomId) scene.state().of(thing.id()).lastSeen()))
                .filter(room -> !room.id().equals(scene.state().here()))
                .limit(1)
                .toList();
    }

    /** The artifact or locked door of this name that was seen elsewhere, and is worth going back to. */
    Optional<Thing> leftBehind(Words phrase) {
        return scope.remembered(phrase).stream()
                .filter(thing -> !scope.things().contains(thing))
                .filter(thing -> thing instanceof Artifact
                        ? scene.state().placeOf(thing.id()) != Nowhere.NOWHERE
                        : scene.state().is(thing.id(), Mark.LOCKED) && scope.isExactly(thing, phrase))
                .findFirst();
    }

    /** Whether "the office" is the one next door, which is yet to be visited, rather than one across the town. */
    boolean isNextDoor(Words phrase) {
        Words name = scope.bare(phrase);
        List<Thing> meant = scope.meant(phrase);
        return meant.size() == 1
                && visited(phrase).stream()
                        .noneMatch(
                                room -> scope.bare(lexicon.name(room).words()).equals(name))
                && scene.exitThrough(meant.get(0).id())
                        .filter(exit -> !scene.state().of(exit.to()).visited())
                        .filter(exit ->
                                lexicon.name(scene.world().room(exit.to())).covers(name))
                        .isPresent();
    }

    /** Whether the words only say what some scenery belongs to, as "church" does of a church clock. */
    boolean isOwnerOfScenery(Words phrase) {
        List<Thing> meant = scope.meant(phrase);
        return scope.named(phrase).isEmpty()
                && !meant.isEmpty()
                && meant.stream()
                        .allMatch(thing ->
                                thing instanceof Scenery && lexicon.name(thing).covers(scope.bare(phrase)));
    }

    /** Whether the words name an open exit by the building that it leads into, as "the bakery" may. */
    boolean isEntrance(Words phrase) {
        List<Thing> named = scope.meant(phrase);
        return named.size() == 1
                && named.get(0).lock().isEmpty()
                && lexicon.vocabulary().nearNouns().stream()
                        .noneMatch(group -> group.contains(phrase.last())
                                && group.stream().anyMatch(lexicon.small().namesFor("portal")::contains))
                && scene.exitThrough(named.get(0).id())
                        .filter(exit -> exit.direction() != Direction.UP
                                && exit.direction() != Direction.DOWN
                                && Words.of(exit.description()).last().equals(phrase.last()))
                        .isPresent();
    }
}
