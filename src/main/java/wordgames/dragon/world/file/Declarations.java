package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** The first pass over a world file: it numbers every room and thing, so that the second can refer to any of them. */
final class Declarations {
    /** The keys that make a thing of a further sort. */
    private static final Map<String, IdKind> SORTS = Map.of(
            "container", IdKind.CONTAINER,
            "door", IdKind.DOOR,
            "light", IdKind.LIGHT,
            "clothing", IdKind.CLOTHING,
            "seat", IdKind.SEAT);

    private final Symbols symbols = new Symbols();
    private final List<Fields> rooms = new ArrayList<>();
    private final List<Place> roomIds = new ArrayList<>();
    private final List<Declaration> things = new ArrayList<>();
    private final List<String> thingKeys = new ArrayList<>(List.of("player"));

    Declarations(Fields top) {
        top.required("rooms").entries().forEach(this::declareRoom);
        declareThings(top.get("portals"), Section.PORTAL, IdKind.PORTAL);
        declareThings(top.get("artifacts"), Section.ARTIFACT, IdKind.ARTIFACT);
        declareThings(top.get("creatures"), Section.CREATURE, IdKind.CREATURE);
    }

    Symbols symbols() {
        return symbols;
    }

    List<Fields> rooms() {
        return rooms;
    }

    List<Place> roomIds() {
        return List.copyOf(roomIds);
    }

    /** All but the player. */
    List<Declaration> things() {
        return things;
    }

    /** The author's id of each thing, in the order of their numbers. */
    List<String> thingKeys() {
        return thingKeys;
    }

    private void declareRoom(Value entry) {
        RoomId id = new RoomId(rooms.size());
        Fields room = entry.fields(Section.ROOM.keys());
        rooms.add(room);
        roomIds.add(id);
        symbols.declare(Symbols.checkedId(entry.keyAsValue()), entry, id, EnumSet.of(IdKind.ROOM));
        if (room.has("region")) {
            symbols.join(Symbols.checkedId(room.get("region")), room.get("region"), id, IdKind.REGION);
        }
        for (Value scenery : room.get("scenery").entries()) {
            Value full = scenery.isMapping() ? scenery : scenery.under("description");
            declareThing(entry.key() + ".", full.fields(Section.SCENERY.keys()), IdKind.SCENERY, id);
        }
    }

    private void declareThings(Value list, Section section, IdKind sort) {
        list.entries().forEach(entry -> declareThing("", entry.fields(section.keys()), sort, RoomId.FIRST));
    }

    private void declareThing(String prefix, Fields fields, IdKind sort, RoomId room) {
        ThingId id = new ThingId(thingKeys.size());
        String key = prefix + Symbols.checkedId(fields.whole().keyAsValue());
        Set<IdKind> sorts = EnumSet.of(sort);
        SORTS.forEach((mark, further) -> {
            if (fields.has(mark)) {
                sorts.add(further);
            }
        });
        if (fields.get("surface").isTrue()) {
            sorts.add(IdKind.SURFACE);
        }
        symbols.declare(key, fields.whole(), id, sorts);
        if (sort == IdKind.ARTIFACT) {
            symbols.join(ArtifactClass.of(fields).key(), fields.whole(), id, IdKind.CLASS);
        }
        for (Value blow : fields.get("blows").entries()) {
            symbols.declare(key + "." + Symbols.checkedId(blow.keyAsValue()), blow, id, EnumSet.of(IdKind.BLOW));
        }
        thingKeys.add(key);
        things.add(new Declaration(id, key, sort, fields, room));
    }
}
