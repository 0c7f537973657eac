package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Traits;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Format;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** Reads a world in two passes: the first declares every id, so that the second can refer to any of them. */
public final class WorldReader {
    /** The ceiling on every number in a world. */
    static final int LARGEST = 100_000;

    private static final int FORMAT = 1;
    private static final int USUAL_STRENGTH = 20;

    private final Fields top;
    private final Symbols symbols = new Symbols();
    private final List<Fields> rooms = new ArrayList<>();
    private final List<Place> everyRoom = new ArrayList<>();
    private final List<Declaration> declared = new ArrayList<>();
    private final List<String> thingKeys = new ArrayList<>(List.of("player"));

    private WorldReader(Fields top) {
        this.top = top;
    }

    /**
     * Reads a world, or throws a {@code Failure} that lists every mistake in it.
     *
     * @param name what to call the file in messages
     * @param source the built-in name or the path that opens it again
     */
    public static World read(String text, String name, String source) {
        Mistakes mistakes = new Mistakes(name);
        Value file = Value.parse(text, mistakes);
        Format.require(file, "format", FORMAT, "a world file", mistakes);
        WorldReader reader = new WorldReader(file.fields(Section.WORLD.keys()));
        reader.declareIds();
        World world = reader.define(source);
        mistakes.throwIfAny();
        return world;
    }

    private void declareIds() {
        top.get("flags").items().forEach(symbols::declareFlag);
        top.get("scores").entries().forEach(symbols::declarePuzzle);
        top.required("rooms").entries().forEach(this::declareRoom);

        declareThings("portals", Section.PORTAL, IdKind.PORTAL);
        declareThings("artifacts", Section.ARTIFACT, IdKind.ARTIFACT);
        declareThings("creatures", Section.CREATURE, IdKind.CREATURE);
    }

    private void declareRoom(Value entry) {
        RoomId id = new RoomId(rooms.size());
        Fields room = entry.fields(Section.ROOM.keys());
        rooms.add(room);
        everyRoom.add(id);
        symbols.declare(Symbols.checkedId(entry.keyAsValue()), entry, id, EnumSet.of(IdKind.ROOM));
        if (room.has("region")) {
            symbols.join(Symbols.checkedId(room.get("region")), room.get("region"), id, IdKind.REGION);
        }
        for (Value scenery : room.get("scenery").entries()) {
            Value full = scenery.isText() ? scenery.under("description") : scenery;
            declareThing(entry.key() + ".", full.fields(Section.SCENERY.keys()), IdKind.SCENERY, id);
        }
    }

    private void declareThings(String list, Section section, IdKind sort) {
        top.get(list).entries().forEach(entry -> declareThing("", entry.fields(section.keys()), sort, RoomId.FIRST));
    }

    private void declareThing(String prefix, Fields fields, IdKind sort, RoomId room) {
        ThingId id = new ThingId(thingKeys.size());
        String key = prefix + Symbols.checkedId(fields.whole().keyAsValue());
        Set<IdKind> sorts = EnumSet.of(sort);
        if (fields.has("container") || fields.has("door")) {
            sorts.add(sort == IdKind.PORTAL ? IdKind.DOOR : IdKind.CONTAINER);
        }
        symbols.declare(key, fields.whole(), id, sorts);
        if (sort == IdKind.ARTIFACT) {
            symbols.join(ArtifactClass.of(fields).key(), fields.whole(), id, IdKind.CLASS);
        }
        thingKeys.add(key);
        declared.add(new Declaration(id, key, sort, fields, room));
    }

    private World define(String source) {
        ScriptReader scripts = new ScriptReader(symbols, thingKeys);
        ThingReader reader = new ThingReader(
                symbols, scripts, top.get("classes").fields(Section.CLASSES.keys()), List.copyOf(everyRoom));
        List<Thing> things = new ArrayList<>(List.of(player()));
        declared.forEach(thing -> things.add(reader.read(thing)));
        List<Room> defined = defineRooms(things, scripts);
        List<Trigger> triggers =
                top.get("triggers").entries().stream().map(scripts::trigger).toList();
        if (!scripts.anyWins()) {
            top.whole().mistake("nothing wins the game; give an action or a trigger a \"win\" effect.");
        }
        World.Cover cover = new World.Cover(
                Symbols.checkedId(top.required("id")),
                top.required("title").text(),
                top.get("intro").text(),
                source,
                ScriptReader.phrases(top.get("unexamined")));
        return new World(cover, defined, things, triggers, symbols.puzzles());
    }

    private Player player() {
        Traits traits = new Traits(
                ThingId.PLAYER,
                "player",
                "yourself",
                List.of(),
                "",
                Traits.Article.NONE,
                Traits.Pronoun.IT,
                false,
                List.of(),
                "");
        return new Player(traits, top.get("strength").integer(1, LARGEST, USUAL_STRENGTH));
    }

    private List<Room> defineRooms(List<Thing> things, ScriptReader scripts) {
        List<Map<Direction, Exit>> exits = exitsByRoom(things);
        List<Room> defined = new ArrayList<>();
        for (Fields room : rooms) {
            int number = defined.size();
            String key = room.whole().key();
            String name = room.required("name").text();
            defined.add(new Room(
                    new RoomId(number),
                    key,
                    name,
                    room.required("description").text(),
                    room.get("region").text(),
                    room.get("dark").isTrue(),
                    room.get("maze").isTrue(),
                    List.copyOf(exits.get(number).values()),
                    scripts.actions(room.get("actions").items(), key, name)));
        }
        return defined;
    }

    private List<Map<Direction, Exit>> exitsByRoom(List<Thing> things) {
        List<Map<Direction, Exit>> exits = new ArrayList<>();
        rooms.forEach(room -> exits.add(new EnumMap<>(Direction.class)));
        for (Declaration declaration : declared) {
            if (things.get(declaration.id().number()) instanceof Portal portal) {
                for (Exit exit : portal.exits()) {
                    Exit earlier = exits.get(exit.from().number()).putIfAbsent(exit.direction(), exit);
                    if (earlier != null) {
                        declaration
                                .fields()
                                .whole()
                                .mistake("\"" + thingKeys.get(earlier.portal().number()) + "\" already leads "
                                        + exit.direction().word() + " from \""
                                        + rooms.get(exit.from().number())
                                                .whole()
                                                .key()
                                        + "\"; declare a door once, or change its \"direction\" or \"back\".");
                    }
                }
            }
        }
        return exits;
    }
}
