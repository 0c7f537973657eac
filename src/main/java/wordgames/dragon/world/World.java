package wordgames.dragon.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** One adventure. Rooms and things are held in the order of their ids. */
public final class World {
    /**
     * What a world says about itself.
     *
     * @param source the built-in name or absolute path that opens it again
     * @param alarm whether a player is told when the game can no longer be won
     * @param unreachable the rooms and things that no player is meant to reach
     * @param unexamined nouns that the author wants no advice about
     */
    public record Cover(
            String id,
            String title,
            Text intro,
            String source,
            boolean alarm,
            List<Place> unreachable,
            List<String> unexamined) {}

    private final Cover cover;
    private final List<Room> rooms;
    private final List<Thing> things;
    private final Plot plot;
    private final Rewards rewards;
    private final List<Artifact> artifacts;
    private final List<Monster> monsters;
    private final Set<ThingId> guards = new HashSet<>();
    private final Map<ThingId, List<Monster>> rivals = new HashMap<>();

    public World(Cover cover, List<Room> rooms, List<Thing> things, Plot plot, Rewards rewards) {
        this.cover = cover;
        this.rooms = List.copyOf(rooms);
        this.things = List.copyOf(things);
        this.plot = plot;
        this.rewards = rewards;
        this.artifacts = only(Artifact.class, things);
        this.monsters = only(Monster.class, things);
        only(Portal.class, things).stream()
                .map(Portal::guard)
                .filter(Objects::nonNull)
                .forEach(guards::add);
        for (Monster monster : monsters) {
            for (ThingId rival : monster.habits().rivals()) {
                feud(monster, (Monster) things.get(rival.number()));
            }
        }
    }

    /** A rivalry needs declaring on one side only. */
    private void feud(Monster one, Monster other) {
        if (!one.id().equals(other.id())) {
            rivals.computeIfAbsent(one.id(), id -> new ArrayList<>()).add(other);
            rivals.computeIfAbsent(other.id(), id -> new ArrayList<>()).add(one);
        }
    }

    private static <T> List<T> only(Class<T> kind, List<Thing> things) {
        return things.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Cover cover() {
        return cover;
    }

    public List<Room> rooms() {
        return rooms;
    }

    public List<Thing> things() {
        return things;
    }

    public List<Artifact> artifacts() {
        return artifacts;
    }

    public List<Monster> monsters() {
        return monsters;
    }

    public Plot plot() {
        return plot;
    }

    public Rewards rewards() {
        return rewards;
    }

    public List<Trigger> triggers() {
        return plot.triggers();
    }

    /** By their ids. */
    public Map<String, Rewards.Puzzle> puzzles() {
        return rewards.puzzles();
    }

    public Text text(TextId id) {
        return plot.texts().getOrDefault(id, Text.none());
    }

    /** The actions that take no object in a room, in the order in which they are tried. */
    public List<Action> actionsIn(RoomId room) {
        return Stream.of(plot.answers(), room(room).actions(), plot.actions())
                .flatMap(List::stream)
                .toList();
    }

    /** Every action that has verbs and is the player's own to do: all but topics and orders. */
    public Stream<Action> actions() {
        return Stream.of(
                        things.stream().map(Thing::actions),
                        rooms.stream().map(Room::actions),
                        Stream.of(plot.answers(), plot.actions()))
                .flatMap(owners -> owners.flatMap(List::stream));
    }

    /** Every script of every kind. */
    public List<Script> scripts() {
        List<Script> scripts = new ArrayList<>();
        actions().forEach(action -> scripts.add(action.script()));
        for (Monster monster : monsters) {
            monster.topics().forEach(topic -> scripts.add(topic.script()));
            monster.orders().forEach(order -> scripts.add(order.script()));
            monster.blows().forEach(blow -> scripts.add(blow.script()));
        }
        plot.insteadRules().forEach(rule -> scripts.add(rule.script()));
        triggers().forEach(trigger -> scripts.add(trigger.script()));
        return scripts;
    }

    public Room room(RoomId id) {
        return rooms.get(id.number());
    }

    public Thing thing(ThingId id) {
        return things.get(id.number());
    }

    public Player player() {
        return (Player) thing(ThingId.PLAYER);
    }

    public Artifact artifact(ThingId id) {
        return (Artifact) thing(id);
    }

    public Monster monster(ThingId id) {
        return (Monster) thing(id);
    }

    public Portal portal(ThingId id) {
        return (Portal) thing(id);
    }

    public List<Monster> rivalsOf(Monster monster) {
        return Collections.unmodifiableList(rivals.getOrDefault(monster.id(), List.of()));
    }

    public boolean isGuard(ThingId thing) {
        return guards.contains(thing);
    }

    /** The author's id for a place. */
    public String keyOf(Place place) {
        if (place instanceof RoomId room) {
            return room(room).key();
        }
        return place instanceof ThingId thing ? thing(thing).key() : "nowhere";
    }
}
