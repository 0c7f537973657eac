package wordgames.dragon.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.Dice;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.state.RoomState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The nine functions that the specification asks of Mapping, under the names it gives them. */
public final class Mapping {
    /** The state once things are placed, and where each went, in the order in which they were given. */
    public record Initialized(GameState state, List<Place> places) {}

    private final World world;
    private final List<ThingId> seats;

    public Mapping(World world) {
        this.world = world;
        this.seats = world.things().stream()
                .filter(thing -> thing.traits().seat().isPresent())
                .map(Thing::id)
                .toList();
    }

    /** The successor function: the room that lies in a direction, whether or not the way is clear. */
    public Optional<RoomId> successor(GameState state, RoomId room, Direction direction) {
        return exit(state, room, direction).map(Exit::to);
    }

    public Optional<Exit> exit(GameState state, RoomId room, Direction direction) {
        return listPortals(state, room).stream()
                .filter(exit -> exit.direction() == direction)
                .findFirst();
    }

    /** The rooms initializer: puts each thing in a random one of the places allowed for it. */
    public Initialized initializeRooms(
            GameState state, List<ThingId> moveables, Function<ThingId, List<Place>> allowed, Dice dice) {
        GameState placed = state;
        for (ThingId thing : moveables) {
            placed = addMoveableObject(placed, thing, dice.pick(allowed.apply(thing)));
        }
        return new Initialized(placed, moveables.stream().map(placed::placeOf).toList());
    }

    /** The room describer: the description with all its decorations. */
    public String describeRoom(GameState state, RoomId room) {
        RoomState now = state.of(room);
        return Stream.concat(
                        Stream.of(now.rewritten()
                                .map(world::text)
                                .orElse(world.room(room).description())),
                        now.decorations().stream().map(world::text))
                .map(state::say)
                .filter(words -> !words.isEmpty())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** The room decorator: adds text to the end of the description, for good. */
    public GameState decorateRoom(GameState state, RoomId room, TextId text) {
        return state.changeRoom(room, now -> now.decorated(text));
    }

    /** The portal lister: every exit that is not hidden. */
    public List<Exit> listPortals(GameState state, RoomId room) {
        return world.room(room).exits().stream()
                .filter(exit -> !state.is(exit.portal(), Mark.HIDDEN))
                .toList();
    }

    /** The artifact lister: those that lie directly in a room, or in a container or a creature's hands. */
    public List<ThingId> listArtifacts(GameState state, Place place) {
        return showing(state, world.artifacts(), place);
    }

    /** The creatures lister. The player is left out. */
    public List<ThingId> listCreatures(GameState state, RoomId room) {
        return showing(state, world.monsters(), room);
    }

    private static List<ThingId> showing(GameState state, List<? extends Thing> things, Place place) {
        List<ThingId> showing = new ArrayList<>();
        for (Thing thing : things) {
            if (state.showsIn(thing.id(), place)) {
                showing.add(thing.id());
            }
        }
        return showing;
    }

    /** Adds a moveable object to a place, which takes it from its last one. Nothing ever ends up inside itself. */
    public GameState addMoveableObject(GameState state, ThingId thing, Place place) {
        if (place instanceof ThingId container && (container.equals(thing) || state.isWithin(container, thing))) {
            return state;
        }
        GameState standing = thing.equals(ThingId.PLAYER) || state.is(thing, Mark.SEATED) ? stand(state) : state;
        return standing.change(
                thing,
                now -> now.at(place)
                        .marked(Mark.WIELDED, false)
                        .marked(Mark.WORN, now.is(Mark.WORN) && place.equals(ThingId.PLAYER)));
    }

    /** What the player is on or in, if anything. */
    public Optional<ThingId> seat(GameState state) {
        return seats.stream().filter(seat -> state.is(seat, Mark.SEATED)).findFirst();
    }

    public GameState stand(GameState state) {
        return seat(state).map(seat -> state.mark(seat, Mark.SEATED, false)).orElse(state);
    }

    /** Removes a moveable object from its place, which leaves it off stage. */
    public GameState removeMoveableObject(GameState state, ThingId thing) {
        return addMoveableObject(state, thing, Nowhere.NOWHERE);
    }

    /** Moves all that a container or creature holds, hidden or not, to the room it is in. */
    public GameState spill(GameState state, ThingId holder) {
        GameState spilt = state;
        for (Artifact artifact : world.artifacts()) {
            if (state.placeOf(artifact.id()).equals(holder)) {
                spilt = addMoveableObject(spilt, artifact.id(), state.roomOf(holder));
            }
        }
        return spilt;
    }
}
