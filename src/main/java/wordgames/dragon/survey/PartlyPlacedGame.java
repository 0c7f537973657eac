package wordgames.dragon.survey;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import wordgames.Dice;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** A new game while its things are being placed, with all that a player could reach in it so far. */
final class PartlyPlacedGame {
    private final World world;
    private final Mapping mapping;
    private final Dice dice;
    private final Closure closure = new Closure();
    private final Set<ThingId> unplaced = new LinkedHashSet<>();
    private final Map<RoomId, List<Exit>> entrances = new HashMap<>();
    private final Set<Place> holders = new HashSet<>();
    private GameState state;

    PartlyPlacedGame(GameState unplacedGame) {
        this.world = unplacedGame.world();
        this.mapping = new Mapping(world);
        this.dice = new Dice(unplacedGame.pace().seed());
        this.state = unplacedGame;
        for (Room room : world.rooms()) {
            room.exits()
                    .forEach(exit -> entrances
                            .computeIfAbsent(exit.to(), to -> new ArrayList<>())
                            .add(exit));
        }
        world.monsters().forEach(monster -> unplaced.add(monster.id()));
        for (Artifact artifact : world.artifacts()) {
            unplaced.add(artifact.id());
            artifact.places().stream().filter(ThingId.class::isInstance).forEach(holders::add);
        }
    }

    GameState state() {
        return state;
    }

    Dice dice() {
        return dice;
    }

    Closure closure() {
        return closure;
    }

    List<ThingId> unplaced() {
        return List.copyOf(unplaced);
    }

    boolean isUnplaced(ThingId thing) {
        return unplaced.contains(thing);
    }

    boolean mayHoldSomething(ThingId thing) {
        return holders.contains(thing);
    }

    /** The places that the author allows, less the first room for a monster that would attack there. */
    List<Place> allowed(ThingId thing) {
        if (!(world.thing(thing) instanceof Monster monster)) {
            return state.startingPlaces(world.artifact(thing));
        }
        boolean spareTheStart =
                monster.habits().attack() > 0 && state.startingPlaces(monster).size() > 1;
        return state.startingPlaces(monster).stream()
                .filter(place -> !(spareTheStart && place.equals(RoomId.FIRST)))
                .toList();
    }

    /** Places things with no regard for reach. */
    void scatter(List<ThingId> things) {
        state = mapping.initializeRooms(state, things, this::allowed, dice).state();
        things.forEach(unplaced::remove);
    }

    /** Places a thing within reach, if it may be, and if possible where the player can carry it on to {@code site}, if that is a room. */
    boolean placeWithinReach(ThingId thing, Place site) {
        List<Place> reached = allowed(thing).stream()
                .filter(place -> closure.has(new Fact.Access(place)))
                .toList();
        if (reached.isEmpty()) {
            return false;
        }
        Set<Place> onTheWay =
                roomsLeadingTo(site, reached.stream().map(this::roomOf).toList());
        List<Place> handy = reached.stream()
                .filter(place -> onTheWay.contains(roomOf(place)))
                .toList();
        state = mapping.initializeRooms(state, List.of(thing), any -> handy.isEmpty() ? reached : handy, dice)
                .state();
        unplaced.remove(thing);
        new ThingWays(new Ways(state, closure::add)).whereItIs(world.thing(thing));
        closure.add(Way.to(new Fact.Holds(new Condition.At(thing, state.placeOf(thing)))));
        closure.run(Odds.SURE);
        return true;
    }

    private Place roomOf(Place place) {
        return place instanceof ThingId holder ? state.roomOf(holder) : place;
    }

    /** It looks no further than it must to settle the rooms that are in question. */
    private Set<Place> roomsLeadingTo(Place site, List<Place> inQuestion) {
        Set<Place> unsettled = new HashSet<>(inQuestion);
        Set<Place> rooms = new HashSet<>(Set.of(site));
        Queue<Place> frontier = new ArrayDeque<>(rooms);
        while (!unsettled.isEmpty() && frontier.poll() instanceof RoomId room) {
            unsettled.remove(room);
            for (Exit exit : entrances.getOrDefault(room, List.of())) {
                if (closure.has(new Fact.Pass(exit.portal(), exit.from())) && rooms.add(exit.from())) {
                    frontier.add(exit.from());
                }
            }
        }
        return rooms;
    }
}
