package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Works out the journey that a verb of motion and the name of a place come to. */
final class Destinations {

    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Travel travel;
    private final Places places;

    Destinations(Lexicon lexicon, Scene scene, Scope scope, Travel travel, Places places) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.travel = travel;
        this.places = places;
    }

    /** Where a verb of motion leads, if its clause names a direction or a place rather than a thing in sight. */
    Optional<Reading> of(Command command, Clause clause) {
        Verb verb = command.verb();
        if (!(verb.isMotion() || verb.name().equals("follow"))
                || (verb.deed() == Deed.LEAVE && clause.lead().isEmpty())) {
            return Optional.empty();
        }
        // In "go down the steps" and "enter the office to the east", the direction counts for more than the name.
        return lexicon.direction(clause.lead())
                .filter(way -> (way == Direction.UP || way == Direction.DOWN)
                        && !beginsAnotherOrder(clause.object().plus(clause.preposition()))
                        && places.visited(clause.object()).isEmpty()
                        && !places.isElsewhere(clause.object().upTo(2)))
                .or(() -> travel.direction(clause.second()))
                .filter(way -> scene.exit(way).isPresent())
                .map(way -> travel.toward(command, way))
                .or(() -> journey(command, clause.object(), clause.objectGap(command.said())));
    }

    /** A journey to a room that the player knows of, or to where they last saw some thing. */
    Optional<Reading> journey(Command command, Words phrase, Gap gap) {
        List<Thing> inSight = scope.named(phrase);
        Optional<Exit> trail = places.trailOf(phrase);
        if (inSight.stream().anyMatch(Portal.class::isInstance) || places.isNextDoor(phrase)) {
            return Optional.empty();
        } else if (inSight.isEmpty() && trail.isPresent()) {
            return Optional.of(travel.through(command, trail.get()));
        }
        List<Room> rooms = goals(phrase);
        if (rooms.isEmpty()) {
            return nearEnough(command, phrase);
        } else if (rooms.stream().map(Room::name).distinct().count() > 1) {
            return Optional.of(whichRoom(rooms, gap));
        }
        List<ThingId> sought = places
                .leftBehind(phrase)
                .or(() -> scope.remembered(phrase).stream()
                        .filter(Scenery.class::isInstance)
                        .findFirst())
                .map(Thing::id)
                .stream()
                .toList();
        return rooms.stream()
                .filter(room ->
                        inSight.isEmpty() || !room.id().equals(scene.state().here()))
                .findFirst()
                .map(room -> new Reading(new Intent.Journey(room.id()), sought, List.of()));
    }

    /** For a place that the player knows no way to, the way to one whose name begins so. */
    private Optional<Reading> nearEnough(Command command, Words phrase) {
        boolean isOwner = places.isOwnerOfScenery(phrase) && command.verb().deed() == Deed.GO;
        if (!isOwner && !scope.meant(phrase).isEmpty()) {
            return Optional.empty();
        }
        return places.onTheWayTo(phrase)
                .map(exit -> travel.through(command, exit))
                .or(() -> places.nearestTo(phrase).map(room -> Reading.of(new Intent.Journey(room))))
                .or(() -> Optional.of(Reading.refusal(unknownWay(phrase))).filter(any -> isOwner));
    }

    /** The rooms that the words may stand for, by the surest test that finds any. */
    private List<Room> goals(Words phrase) {
        // "The coal" is where it was dropped, and not in the Coal Hole.
        boolean seeksAThing = places.leftBehind(phrase).isPresent();
        List<Room> rooms = places.visited(phrase).stream()
                .filter(room -> !seeksAThing || lexicon.name(room).isCalled(scope.bare(phrase)))
                .toList();
        List<Thing> meant = scope.meant(phrase);
        if (!rooms.isEmpty() || meant.stream().anyMatch(Portal.class::isInstance)) {
            return rooms; // "A stair to the clock" is here, and the clock seen from a window is not.
        }
        boolean isAPlace = !seeksAThing && (meant.isEmpty() || places.isOwnerOfScenery(phrase));
        List<Room> signposted = isAPlace ? places.signposted(phrase) : List.of();
        if (signposted.isEmpty()
                && !seeksAThing
                && meant.stream()
                        .allMatch(thing ->
                                thing instanceof Scenery && thing.actions().isEmpty())) {
            signposted = places.signpostedScenery(phrase);
        }
        return signposted.isEmpty() && (seeksAThing || scope.named(phrase).isEmpty())
                ? places.lastSeenIn(phrase)
                : signposted;
    }

    private String unknownWay(Words place) {
        return "You do not know the way to " + quoted(scope.bare(place)) + " yet. " + Directions.untried(scene);
    }

    /** "Let us try the bakery". */
    boolean isVisit(Words verb, Words place) {
        boolean callsOn =
                verb.is("see") && !place.isEmpty() && lexicon.isCreature(place.last()) && !scope.namesCreature(place);
        return (callsOn && !places.signposted(place).isEmpty())
                || (lexicon.small().is(WordClass.VISITING, verb) && places.isElsewhere(place))
                || (lexicon.small().is(WordClass.LOOKING_IN, verb) && places.isEntrance(place));
    }

    /** Where the place to go is unknown, says so and shows the ways that there are. */
    Reading orAskTheWay(Command command, Words place, Reading reading) {
        if (reading.intent() instanceof Intent.Puzzle puzzle
                && (lexicon.small().has(WordClass.PLACE, puzzle.fault()) || leavesAPlace(command, puzzle))) {
            return travel.alone(command);
        } else if (reading.intent() instanceof Intent.Puzzle puzzle
                && (reading.isSettled() || !scope.rooms(place, room -> true).isEmpty())) {
            return Reading.of(new Intent.Puzzle(unknownWay(place), puzzle.fault(), puzzle.gap(), true));
        }
        return reading;
    }

    /** "Get out of the barrel" from inside it, and "leave the Town Hall" from a room off it. */
    private boolean leavesAPlace(Command command, Intent.Puzzle puzzle) {
        Words name = Words.of(puzzle.fault());
        Place cameFrom = scene.state().pace().cameFrom();
        return command.verb().deed() == Deed.LEAVE
                && (places.visited(name).stream().anyMatch(room -> room.id().equals(cameFrom))
                        || scope.remembered(name).stream()
                                .anyMatch(thing -> thing instanceof Scenery
                                        && scene.state()
                                                .of(thing.id())
                                                .lastSeen()
                                                .equals(cameFrom)));
    }

    private Reading whichRoom(List<Room> rooms, Gap gap) {
        List<String> names = rooms.stream().map(Room::name).distinct().toList();
        return Nouns.which(names, names.stream().map(Words::of).toList(), gap);
    }

    /** The "open coffer" of "go down open coffer". */
    boolean beginsAnotherOrder(Words words) {
        return words.size() > 1
                && !lexicon.small().isGrammar(words.get(0))
                && lexicon.vocabulary().wordingsAtStartOf(words).stream()
                        .map(Wording::verb)
                        .anyMatch(
                                verb -> verb.actsOnTheWorld() || verb.command().equals(Optional.of(GameCommand.FIND)))
                && scope.meant(words).isEmpty();
    }

    /** "Mend the clock" is not meant of the stair that leads to it. */
    Reading orPointTheWay(Command command, Words name, Reading reading) {
        if (!(reading.intent() instanceof Intent.Gesture)
                || command.verb().looks()
                || !scope.named(name).isEmpty()
                || places.signpostedScenery(name).isEmpty()) {
            return reading;
        }
        return scope.meant(name).stream()
                .flatMap(way -> scene.exitThrough(way.id()).stream())
                .findFirst()
                .map(exit -> Reading.refusal("The " + scope.bare(name) + " is not here, but "
                        + quoted(exit.direction().word()) + " leads to it."))
                .orElse(reading);
    }
}
