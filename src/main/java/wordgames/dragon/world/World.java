package wordgames.dragon.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One adventure. Rooms and things are held in the order of their ids. */
public final class World {
    /**
     * What a world says about itself.
     *
     * @param source the built-in name or absolute path that opens it again
     * @param unexamined nouns that the author wants no advice about
     */
    public record Cover(String id, String title, String intro, String source, List<String> unexamined) {}

    private final Cover cover;
    private final List<Room> rooms;
    private final List<Thing> things;
    private final List<Trigger> triggers;
    private final Map<String, Integer> puzzles;
    private final List<Artifact> artifacts;
    private final List<Monster> monsters;
    private final Set<ThingId> guards = new HashSet<>();
    private final Map<ThingId, List<Monster>> rivals = new HashMap<>();

    public World(
            Cover cover, List<Room> rooms, List<Thing> things, List<Trigger> triggers, Map<String, Integer> puzzles) {
        this.cover = cover;
        this.rooms = List.copyOf(rooms);
        this.things = List.copyOf(things);
        this.triggers = List.copyOf(triggers);
        this.puzzles = Collections.unmodifiableMap(new LinkedHashMap<>(puzzles));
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

    public List<Trigger> triggers() {
        return triggers;
    }

    /** The points for each puzzle, by its id. */
    public Map<String, Integer> puzzles() {
        return puzzles;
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
