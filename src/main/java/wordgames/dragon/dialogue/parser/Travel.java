package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Works out where the player wants to go, or to look: in a direction, through an exit, back, or to a known room. */
final class Travel {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Trials trials;

    Travel(Lexicon lexicon, Scene scene, Scope scope, Trials trials) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.trials = trials;
    }

    /** The direction in "north", "to the north" or "back down". */
    Optional<Direction> direction(Words words) {
        if (words.isEmpty()) {
            return Optional.empty();
        }
        boolean leadsIn = List.of("to", "toward", "towards", "at", "the", "back", "due", "on")
                .contains(words.get(0));
        return lexicon.direction(words).or(() -> leadsIn ? direction(words.from(1)) : Optional.empty());
    }

    /** "In" and "out" also serve wherever there is only one way. */
    Reading toward(Command command, Direction direction) {
        boolean vague = direction == Direction.IN || direction == Direction.OUT;
        if (vague && scene.exit(direction).isEmpty()) {
            return anyWay(command);
        }
        Reading going = trials.only(command, new Move.Go(direction));
        Optional<ThingId> lockedDoor = scene.exit(direction)
                .map(Exit::portal)
                .filter(door -> scene.state().is(door, Mark.LOCKED));
        if (lockedDoor.isPresent()) {
            Reading unlocking = trials.only(command, new Move.Handle(Move.Verb.UNLOCK, lockedDoor.get()));
            if (unlocking.succeeds() && !Harm.isDrastic(unlocking.intent(), scene)) {
                return Reading.several(List.of(unlocking, Reading.play(new Move.Go(direction))));
            }
        }
        // Whatever stopped the player is what "it" means next.
        return going.succeeds() ? going : lockedDoor.map(going::about).orElse(going);
    }

    /** A verb of motion with nothing after it. */
    Reading alone(Command command) {
        return switch (command.verb().deed()) {
            case BACK -> wayBack().map(exit -> through(command, exit)).orElseGet(this::noWayBack);
            case FLEE ->
                Stream.concat(wayBack().stream(), scene.exits().stream())
                        .map(exit -> through(command, exit))
                        .filter(Reading::succeeds)
                        .findFirst()
                        .orElseGet(() -> Reading.refusal("There is nowhere to run."));
            default -> ownDirection(command).map(way -> toward(command, way)).orElseGet(() -> anyWay(command));
        };
    }

    /** The only way there is; or, for a player who is pressing on, the only one that is yet to be tried. */
    private Reading anyWay(Command command) {
        List<Exit> exits = scene.exits();
        List<Exit> likely = command.verb().deed() == Deed.ENTER && exits.size() > 1
                ? exits.stream()
                        .filter(exit -> !scene.state().is(exit.portal(), Mark.CROSSED))
                        .toList()
                : exits;
        if (likely.size() == 1) {
            return through(command, likely.get(0));
        }
        String ways = Directions.available(scene);
        return exits.isEmpty() ? Reading.refusal(ways) : Reading.question("Which way? " + ways, Words.of("go"));
    }

    private Optional<Exit> wayBack() {
        Place cameFrom = scene.state().pace().cameFrom();
        return scene.exits().stream().filter(exit -> exit.to().equals(cameFrom)).findFirst();
    }

    private Reading noWayBack() {
        boolean moved = scene.state().pace().cameFrom() instanceof RoomId;
        return Reading.refusal((moved ? "You cannot go back the way you came. " : "You have not been anywhere yet. ")
                + Directions.available(scene));
    }

    private Reading through(Command command, Exit exit) {
        return toward(command, exit.direction()).assuming(exit.direction().word());
    }

    /** "Go through the door", or "climb the tree" where a way leads up. */
    Optional<Reading> by(Command command, Referent object) {
        ThingId id = object.id();
        Optional<Exit> exit = id == null ? Optional.empty() : scene.exitThrough(id);
        if (exit.isPresent()) {
            return Optional.of(toward(command, exit.get().direction()));
        }
        return lexicon.direction(command.lead())
                .or(() -> ownDirection(command))
                .filter(way -> object.is("fixed") && !object.is("container"))
                .flatMap(scene::exit)
                .map(way -> through(command, way));
    }

    private Optional<Direction> ownDirection(Command command) {
        return command.verb().toward().map(Words::of).flatMap(lexicon::direction);
    }

    /** Where a verb of motion leads, if its clause names a direction or a place rather than a thing in sight. */
    Optional<Reading> destination(Command command, Clause clause) {
        Verb verb = command.verb();
        if (!(verb.isMotion() || verb.name().equals("follow"))
                || (verb.deed() == Deed.LEAVE && clause.lead().isEmpty())) {
            return Optional.empty();
        }
        // In "go down the steps" and "enter the office to the east", the direction counts for more than the name.
        return lexicon.direction(clause.lead())
                .filter(way -> (way == Direction.UP || way == Direction.DOWN)
                        && rooms(clause.object()).isEmpty())
                .or(() -> direction(clause.second()))
                .filter(way -> scene.exit(way).isPresent())
                .map(way -> toward(command, way))
                .or(() -> journey(clause.object(), clause.objectGap(command.said())));
    }

    /** A journey to a room that the player knows of, or to where they last saw some thing. */
    private Optional<Reading> journey(Words phrase, Gap gap) {
        List<Thing> inSight = scope.named(phrase);
        if (inSight.stream().anyMatch(Portal.class::isInstance)) {
            return Optional.empty();
        }
        Optional<Exit> trail = trailOf(phrase);
        if (inSight.isEmpty() && trail.isPresent()) {
            return Optional.of(through(Command.alone(trials.verbOf("go").orElseThrow(), Words.of("go")), trail.get()));
        }
        List<Room> rooms = rooms(phrase);
        if (rooms.isEmpty() && scope.meant(phrase).isEmpty()) {
            rooms = signposted(phrase);
        }
        if (rooms.isEmpty() && inSight.isEmpty()) {
            rooms = scope.remembered(phrase).stream()
                    .map(thing -> scene.world()
                            .room((RoomId) scene.state().of(thing.id()).lastSeen()))
                    .filter(room -> !room.id().equals(scene.state().here()))
                    .limit(1)
                    .toList();
        }
        if (rooms.stream().map(Room::name).distinct().count() > 1) {
            return Optional.of(whichRoom(rooms, gap));
        }
        return rooms.stream()
                .filter(room ->
                        inSight.isEmpty() || !room.id().equals(scene.state().here()))
                .findFirst()
                .map(room -> Reading.of(new Intent.Journey(room.id())));
    }

    /** The rooms beyond the exits that the player has seen described in these words: "the door to the yard". */
    private List<Room> signposted(Words phrase) {
        Set<String> wanted = Name.stems(distinctive(phrase));
        List<Exit> exits = scene.world().rooms().stream()
                .filter(from -> scene.state().of(from.id()).visited() && !from.maze())
                .flatMap(from -> scene.rules().mapping().listPortals(scene.state(), from.id()).stream())
                .filter(exit -> Name.stems(Words.of(exit.description())).containsAll(wanted))
                .toList();
        List<RoomId> beyond = exits.stream()
                .map(Exit::to)
                .filter(room -> !room.equals(scene.state().here()))
                .distinct()
                .toList();
        // A choice of rooms would have to name them, and the player does not know their names.
        return beyond.size() == 1 ? List.of(scene.world().room(beyond.get(0))) : List.of();
    }

    /** "Wine" of "the room of wine". */
    private Words distinctive(Words phrase) {
        Words words = scope.bare(phrase);
        Words kept = words.without(word -> lexicon.small().has(WordClass.PLACE, word) || word.equals("of"));
        return kept.isEmpty() || !scope.rooms(words, room -> true).isEmpty() ? words : kept;
    }

    /** The exit by which a creature of this name has just left. */
    private Optional<Exit> trailOf(Words phrase) {
        return scope.remembered(phrase).stream()
                .filter(thing -> thing instanceof Monster
                        && scene.state()
                                .of(thing.id())
                                .lastSeen()
                                .equals(scene.state().here()))
                .flatMap(thing -> scene.exits().stream()
                        .filter(exit -> exit.to().equals(scene.state().placeOf(thing.id()))))
                .findFirst();
    }

    /** Where the place to go is unknown, says so and shows the ways that there are. */
    Reading orAskTheWay(Command command, Reading reading) {
        if (reading.intent() instanceof Intent.Puzzle puzzle && lexicon.small().has(WordClass.PLACE, puzzle.fault())) {
            return alone(command);
        } else if (reading.intent() instanceof Intent.Puzzle puzzle && reading.isSettled()) {
            String text = "You do not know the way there yet. " + Directions.available(scene);
            return Reading.of(new Intent.Puzzle(text, puzzle.fault(), puzzle.gap()));
        }
        return reading;
    }

    List<Room> rooms(Words phrase) {
        return scope.rooms(
                distinctive(phrase), room -> scene.state().of(room.id()).visited());
    }

    private Reading whichRoom(List<Room> rooms, Gap gap) {
        List<String> names = rooms.stream().map(Room::name).distinct().toList();
        return Nouns.which(names, names.stream().map(Words::of).toList(), gap);
    }
}
