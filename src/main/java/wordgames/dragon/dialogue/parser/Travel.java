package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Directions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** Works out which way the player wants to go: in a direction, through an exit, or back. */
final class Travel {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Trials trials;

    Travel(Lexicon lexicon, Scene scene, Trials trials) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.trials = trials;
    }

    /** The direction in "north", "to the north" or "back down". */
    Optional<Direction> direction(Words words) {
        if (words.isEmpty()) {
            return Optional.empty();
        }
        boolean leadsIn = lexicon.small().has(WordClass.HEADING, words.get(0))
                || (words.size() == 2
                        && lexicon.small().has(WordClass.PARTICLE, words.get(0))
                        && words.last().length() > 3);
        return lexicon.direction(words).or(() -> leadsIn ? direction(words.from(1)) : Optional.empty());
    }

    /** "In" and "out" also serve wherever there is only one way. */
    Reading toward(Command command, Direction direction) {
        boolean vague = direction == Direction.IN || direction == Direction.OUT;
        if (vague && scene.exit(direction).isEmpty()) {
            List<Exit> fitting = direction == Direction.OUT ? waysOut(command) : describedAs(WordClass.INDOORS);
            return fitting.size() == 1
                    ? through(command, fitting.get(0))
                    : outdoors(command).filter(any -> fitting.isEmpty()).orElseGet(() -> anyWay(command));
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
        return going.succeeds()
                ? going
                : scene.exit(direction).map(this::obstacle).map(going::about).orElse(going);
    }

    private ThingId obstacle(Exit exit) {
        ThingId guard = scene.world().portal(exit.portal()).guard();
        return guard != null && scene.creatures().contains(guard) ? guard : exit.portal();
    }

    /** From a yard, the "front door" leads in, though it is one way to leave. */
    private List<Exit> waysOut(Command command) {
        boolean saysOut = command.verb().deed() != Deed.LEAVE
                || lexicon.direction(command.said().tail(1)).isPresent();
        List<Exit> out = describedAs(WordClass.OUTDOORS);
        boolean leadsIn = saysOut
                && lexicon.small()
                        .has(
                                WordClass.OUTDOORS,
                                lexicon.name(scene.room()).words().last())
                && out.size() == 1
                && isDescribedAs(WordClass.INDOORS, out.get(0));
        return leadsIn
                ? scene.exits().stream()
                        .filter(exit -> !isDescribedAs(WordClass.INDOORS, exit))
                        .toList()
                : out;
    }

    private List<Exit> describedAs(WordClass sort) {
        return scene.exits().stream().filter(exit -> isDescribedAs(sort, exit)).toList();
    }

    private boolean isDescribedAs(WordClass sort, Exit exit) {
        return Words.of(exit.description()).list().stream()
                .anyMatch(word -> lexicon.small().has(sort, word));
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
        List<Exit> likely = command.pressesOn() && exits.size() > 1
                ? exits.stream()
                        .filter(exit -> !scene.state().is(exit.portal(), Mark.CROSSED))
                        .toList()
                : exits;
        Optional<Exit> ahead = wayBack()
                .filter(back -> command.said().size() > 1
                        && lexicon.small().has(WordClass.AHEAD, command.said().last()))
                .flatMap(back -> scene.exit(back.direction().opposite()));
        if (command.said().is("pass")) {
            ahead = exits.stream()
                    .filter(exit -> scene.creatures().contains(obstacle(exit)))
                    .findFirst();
        }
        if (likely.size() == 1 || ahead.isPresent()) {
            return through(command, likely.size() == 1 ? likely.get(0) : ahead.get());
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

    Reading through(Command command, Exit exit) {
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
                .or(() ->
                        command.verb().deed() == Deed.ENTER && object.is("fixed") ? wayInto(object) : Optional.empty())
                .map(way -> through(command, way));
    }

    /** "Descend the stairs" never means the flight that leads up. */
    Optional<Reading> downAny(Command command, Referent object) {
        return ownDirection(command)
                .filter(way -> way == Direction.DOWN
                        && object.is("portal")
                        && scene.exit(way).isPresent())
                .map(way -> toward(command, way));
    }

    /** A building is entered by "the door of the hotel". */
    private Optional<Exit> wayInto(Referent building) {
        return scene.exits().stream()
                .filter(exit ->
                        Words.of(exit.description()).indexOf(Words.of("of the").plus(building.name())) >= 0)
                .findFirst();
    }

    private Optional<Direction> ownDirection(Command command) {
        return command.verb().toward().map(Words::of).flatMap(lexicon::direction);
    }

    /** "Go outside" from an inner room, by way of the next one. */
    private Optional<Reading> outdoors(Command command) {
        return scene.exits().stream()
                .filter(exit -> command.said().last().equals("outside")
                        && scene.state().of(exit.to()).visited())
                .flatMap(exit -> scene.rules().mapping().listPortals(scene.state(), exit.to()).stream())
                .filter(exit -> !exit.to().equals(scene.state().here()) && isDescribedAs(WordClass.OUTDOORS, exit))
                .findFirst()
                .map(exit -> Reading.of(new Intent.Journey(exit.to())));
    }
}
