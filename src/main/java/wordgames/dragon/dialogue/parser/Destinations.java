package wordgames.dragon.dialogue.parser;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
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

/** Works out which place the player means: one that they have visited, seen signposted, or last saw a thing in. */
final class Destinations {
    private static final List<String> VISITING =
            List.of("try", "check out", "explore", "investigate", "hit", "look in", "have a look in", "take a look in");

    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Travel travel;

    Destinations(Lexicon lexicon, Scene scene, Scope scope, Travel travel) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.travel = travel;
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
                        && rooms(clause.object()).isEmpty()
                        && !isElsewhere(clause.object().upTo(2)))
                .or(() -> travel.direction(clause.second()))
                .filter(way -> scene.exit(way).isPresent())
                .map(way -> travel.toward(command, way))
                .or(() -> journey(command, clause.object(), clause.objectGap(command.said())));
    }

    /** A journey to a room that the player knows of, or to where they last saw some thing. */
    private Optional<Reading> journey(Command command, Words phrase, Gap gap) {
        List<Thing> inSight = scope.named(phrase);
        if (inSight.stream().anyMatch(Portal.class::isInstance)) {
            return Optional.empty();
        }
        Optional<Exit> trail = trailOf(phrase);
        if (inSight.isEmpty() && trail.isPresent()) {
            return Optional.of(travel.through(command, trail.get()));
        }
        // "The coal" is where it was dropped, and not in the Coal Hole.
        boolean seeksAThing = scope.remembered(phrase).stream()
                .anyMatch(thing -> !scope.things().contains(thing)
                        && (thing instanceof Artifact
                                ? scene.state().placeOf(thing.id()) != Nowhere.NOWHERE
                                : scene.state().is(thing.id(), Mark.LOCKED) && scope.isExactly(thing, phrase)));
        List<Room> rooms = rooms(phrase).stream()
                .filter(room -> !seeksAThing || lexicon.name(room).isCalled(scope.bare(phrase)))
                .toList();
        List<Thing> meant = scope.meant(phrase);
        boolean isExact = rooms.stream()
                .anyMatch(room -> scope.bare(lexicon.name(room).words()).equals(scope.bare(phrase)));
        if (!isExact
                && meant.size() == 1
                && meant.get(0) instanceof Portal door
                && scene.exitThrough(door.id())
                        .map(exit -> scene.world().room(exit.to()))
                        .filter(room -> !scene.state().of(room.id()).visited()
                                && lexicon.name(room).covers(scope.bare(phrase)))
                        .isPresent()) {
            return Optional.empty(); // "The office" is the one next door, and not one across the town.
        } else if (rooms.isEmpty() && meant.stream().anyMatch(Portal.class::isInstance)) {
            return Optional.empty(); // "A stair to the clock" is here, and the clock seen from a window is not.
        } else if (rooms.isEmpty() && meant.isEmpty() && !seeksAThing) {
            rooms = signposted(phrase);
        }
        if (rooms.isEmpty() && (inSight.isEmpty() || seeksAThing)) {
            rooms = scope.remembered(phrase).stream()
                    .filter(thing ->
                            lexicon.name(thing).heads().contains(Name.stem(phrase.last()))) // Not the "church" clock.
                    .map(thing -> scene.world()
                            .room((RoomId) scene.state().of(thing.id()).lastSeen()))
                    .filter(room -> !room.id().equals(scene.state().here()))
                    .limit(1)
                    .toList();
        }
        if (rooms.isEmpty()
                && inSight.isEmpty()
                && !meant.isEmpty()
                && meant.stream().allMatch(Scenery.class::isInstance)) {
            rooms = signposted(phrase); // The "church" of a church clock is a place.
            if (rooms.isEmpty()
                    && command.verb().deed() == Deed.GO
                    && !lexicon.name(meant.get(0)).heads().contains(Name.stem(phrase.last()))
                    && lexicon.name(meant.get(0)).covers(scope.bare(phrase))) {
                return Optional.of(
                        Reading.refusal("You do not know the way there yet. " + Directions.available(scene)));
            }
        } else if (rooms.isEmpty() && meant.isEmpty()) {
            return onTheWayTo(phrase).map(exit -> travel.through(command, exit));
        }
        if (rooms.stream().map(Room::name).distinct().count() > 1) {
            return Optional.of(whichRoom(rooms, gap));
        }
        return rooms.stream()
                .filter(room ->
                        inSight.isEmpty() || !room.id().equals(scene.state().here()))
                .findFirst()
                .map(room -> new Reading(
                        new Intent.Journey(room.id()),
                        scope.remembered(phrase).stream()
                                .filter(any -> seeksAThing)
                                .limit(1)
                                .map(Thing::id)
                                .toList(),
                        List.of()));
    }

    /** The way to the churchyard, for a player who wants the church. */
    private Optional<Exit> onTheWayTo(Words phrase) {
        Words name = scope.bare(phrase);
        if (name.size() != 1 || name.get(0).length() <= 3 || !isNameWord(name.get(0))) {
            return Optional.empty();
        }
        return scene.exits().stream()
                .filter(exit ->
                        Words.of(exit.description()).list().stream().anyMatch(word -> word.startsWith(name.get(0))))
                .findFirst();
    }

    /** "Let us try the bakery". */
    boolean isVisit(Words verb, Words place) {
        boolean callsOn =
                verb.is("see") && !place.isEmpty() && lexicon.isCreature(place.last()) && !scope.namesCreature(place);
        return (callsOn && !signposted(place).isEmpty()) || (VISITING.contains(verb.toString()) && isElsewhere(place));
    }

    /** "Go to where the slug was", or "go back" with more to say. */
    Optional<Reading> byMemory(Sentence sentence) {
        boolean recalls = sentence.verb().isMotion() && sentence.rest().list().contains("where");
        return recalls || isBoundFor(sentence) || sentence.verb().deed() == Deed.BACK
                ? toLastName(sentence)
                : Optional.empty();
    }

    /** "Go outside to the yard" and "race up to the mayor", which make no sense phrase by phrase. */
    Optional<Reading> roundabout(Sentence sentence) {
        return sentence.verb().deed() == Deed.GO || isBoundFor(sentence) ? toLastName(sentence) : Optional.empty();
    }

    /** "Cross the street to the church": the manner of going matters less than the goal. */
    private boolean isBoundFor(Sentence sentence) {
        return sentence.verb().crossesPortals()
                && sentence.rest().list().contains("to")
                && sentence.verb()
                        .toward()
                        .map(Words::of)
                        .flatMap(lexicon::direction)
                        .flatMap(scene::exit)
                        .isEmpty();
    }

    private Optional<Reading> toLastName(Sentence sentence) {
        Command command = Command.alone(sentence.verb(), sentence.said());
        Words words = sentence.rest();
        int end = IntStream.range(1, words.size())
                .filter(at -> lexicon.small().beginsAnAfterthought(words.from(at))
                        && !words.list().contains("where"))
                .findFirst()
                .orElse(words.size());
        while (end > 0 && !isNameWord(words.get(end - 1))) {
            end--;
        }
        int start = end;
        while (start > 0 && isNameWord(words.get(start - 1))) {
            start--;
        }
        if (start > 0 && !lexicon.isEnglish(words.get(start - 1))) {
            return Optional.empty(); // A slip there may be what tells one office from another.
        }
        Words last = words.upTo(end).from(start);
        // "Skeat's office" is where Skeat was.
        boolean isOwned = last.size() > 1 && last.get(0).endsWith("s") && lexicon.isCreature(last.get(0));
        Words name = isOwned ? Words.of(Name.stem(last.get(0))) : last;
        return name.isEmpty()
                ? Optional.empty()
                : journey(command, name, new Gap(Words.of("go to"), Words.NONE))
                        .or(() -> exitCalled(command, words, name));
    }

    private Optional<Reading> exitCalled(Command command, Words words, Words name) {
        return scope.meant(name).stream()
                .filter(any -> words.list().contains("to") && scope.meant(name).size() == 1)
                .flatMap(thing -> scene.exitThrough(thing.id()).stream())
                .findFirst()
                .map(exit -> travel.through(command, exit));
    }

    private boolean isNameWord(String word) {
        return lexicon.isNoun(word) && !lexicon.small().isGrammar(word);
    }

    /** Whether the words name a room that the player has been in or has seen a sign for, and no thing. */
    boolean isElsewhere(Words phrase) {
        return scope.remembered(phrase).stream().allMatch(Portal.class::isInstance)
                && scope.named(phrase).isEmpty()
                && Stream.concat(rooms(phrase).stream(), signposted(phrase).stream())
                        .anyMatch(room -> !room.id().equals(scene.state().here())
                                && lexicon.name(room).covers(scope.bare(phrase)));
    }

    /** Where the place to go is unknown, says so and shows the ways that there are. */
    Reading orAskTheWay(Command command, Reading reading) {
        if (reading.intent() instanceof Intent.Puzzle puzzle
                && (lexicon.small().has(WordClass.PLACE, puzzle.fault()) || leavesAPlace(command, puzzle))) {
            return travel.alone(command);
        } else if (reading.intent() instanceof Intent.Puzzle puzzle && reading.isSettled()) {
            String text = "You do not know the way there yet. " + Directions.available(scene);
            return Reading.of(new Intent.Puzzle(text, puzzle.fault(), puzzle.gap(), true));
        }
        return reading;
    }

    /** "Get out of the barrel", "leave the Town Hall": wherever the player thinks that they are. */
    private boolean leavesAPlace(Command command, Intent.Puzzle puzzle) {
        return command.verb().deed() == Deed.LEAVE
                && puzzle.absent()
                && scope.remembered(Words.of(puzzle.fault())).stream().noneMatch(Artifact.class::isInstance);
    }

    List<Room> rooms(Words phrase) {
        return scope.rooms(
                distinctive(phrase), room -> scene.state().of(room.id()).visited());
    }

    /** The rooms beyond the exits that the player has seen described in these words: "the door to the yard". */
    private List<Room> signposted(Words phrase) {
        if (lexicon.small().isAllSmall(phrase)) {
            return List.of();
        }
        Set<String> wanted = Name.stems(withoutPlaceWords(phrase));
        List<Exit> exits = scene.world().rooms().stream()
                .filter(from -> scene.state().of(from.id()).visited() && !from.maze())
                .flatMap(from -> scene.rules().mapping().listPortals(scene.state(), from.id()).stream())
                .filter(exit -> signOf(exit).containsAll(wanted))
                .toList();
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

    /** The exit by which a creature of this name has just left. */
    private Optional<Exit> trailOf(Words phrase) {
        return scope.remembered(phrase).stream()
                .filter(thing -> thing instanceof Monster && scope.wasSeenHere(thing))
                .flatMap(thing -> scene.exits().stream()
                        .filter(exit -> exit.to().equals(scene.state().placeOf(thing.id()))))
                .findFirst();
    }

    private Reading whichRoom(List<Room> rooms, Gap gap) {
        List<String> names = rooms.stream().map(Room::name).distinct().toList();
        return Nouns.which(names, names.stream().map(Words::of).toList(), gap);
    }
}
