package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** Reads rooms, and gives each the exits that the portals declare. */
final class RoomReader {
    private final EntryResolver names;
    private final ScriptReader scripts;
    private final Declarations declared;
    private final List<Map<Direction, Exit>> exits = new ArrayList<>();

    RoomReader(EntryResolver names, ScriptReader scripts, Declarations declared) {
        this.names = names;
        this.scripts = scripts;
        this.declared = declared;
        declared.rooms().forEach(room -> exits.add(new EnumMap<>(Direction.class)));
    }

    List<Room> read(List<Thing> things) {
        for (Declaration declaration : declared.things()) {
            if (things.get(declaration.id().number()) instanceof Portal portal) {
                portal.exits().forEach(exit -> add(exit, declaration.fields().whole()));
            }
        }
        List<Room> rooms = new ArrayList<>();
        declared.rooms().forEach(room -> rooms.add(room(new RoomId(rooms.size()), room)));
        return rooms;
    }

    private void add(Exit exit, Value portal) {
        int room = exit.from().number();
        Exit earlier = exits.get(room).putIfAbsent(exit.direction(), exit);
        if (earlier != null) {
            portal.mistake("\"" + declared.thingKeys().get(earlier.portal().number()) + "\" already leads "
                    + exit.direction().word() + " from \""
                    + declared.rooms().get(room).whole().key()
                    + "\"; declare a door once, or change its \"direction\" or \"back\".");
        }
    }

    private Room room(RoomId id, Fields room) {
        String key = room.whole().key();
        String name = room.required("name").label();
        Map<Direction, Exit> own = exits.get(id.number());
        return new Room(
                id,
                key,
                name,
                new TextReader(names).read(room.required("description")),
                room.get("region").text(),
                darkness(room.get("dark")),
                room.get("maze").isTrue(),
                List.copyOf(own.values()),
                unlisted(room.get("unlisted"), own.keySet()),
                scripts.actions(room.get("actions").items(), new Owner(key, name)));
    }

    private Optional<Condition> darkness(Value dark) {
        if (dark.isText() || !dark.isPresent()) {
            return dark.isTrue() ? Optional.of(new Condition.All(List.of())) : Optional.empty();
        }
        Condition condition = ConditionReader.allOf(new ConditionReader(names).block(dark));
        if (condition.leaves().anyMatch(Condition.Light.class::isInstance)) {
            dark.mistake(
                    "\"dark\" cannot depend on \"lit: here\", which depends on it; a lit light always lights a room.");
        }
        return Optional.of(condition);
    }

    private static Set<Direction> unlisted(Value list, Set<Direction> exits) {
        Set<Direction> unlisted = EnumSet.noneOf(Direction.class);
        for (Value item : list.items()) {
            item.choice(Direction.class).ifPresent(direction -> {
                unlisted.add(direction);
                if (!exits.contains(direction)) {
                    item.mistake(
                            "no portal leads " + direction.word() + " from this room; remove it from \"unlisted\".");
                }
            });
        }
        return Set.copyOf(unlisted);
    }
}
