package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Traits;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** Reads scenery, portals, artifacts and creatures. */
final class ThingReader {
    private static final int CERTAIN = 100;

    private final Symbols symbols;
    private final ScriptReader scripts;
    private final Fields classActions;
    private final List<Place> everyRoom;

    ThingReader(Symbols symbols, ScriptReader scripts, Fields classActions, List<Place> everyRoom) {
        this.symbols = symbols;
        this.scripts = scripts;
        this.classActions = classActions;
        this.everyRoom = everyRoom;
    }

    Thing read(Declaration thing) {
        return switch (thing.sort()) {
            case PORTAL -> portal(thing);
            case ARTIFACT -> artifact(thing);
            case CREATURE -> monster(thing);
            default -> new Scenery(traits(thing), lock(thing.fields(), "container"), thing.room());
        };
    }

    private Traits traits(Declaration thing) {
        Fields fields = thing.fields();
        boolean portal = thing.sort() == IdKind.PORTAL;
        String name =
                fields.get("name").textOr(portal ? "way" : fields.whole().key().replace('-', ' '));
        Traits.Article usualArticle =
                !name.isEmpty() && "aeiouAEIOU".indexOf(name.charAt(0)) >= 0 ? Traits.Article.AN : Traits.Article.A;
        List<Value> actions = new ArrayList<>(fields.get("actions").items());
        if (thing.sort() == IdKind.ARTIFACT) {
            actions.addAll(classActions.get(ArtifactClass.of(fields).key()).items());
        }
        return new Traits(
                thing.id(),
                thing.key(),
                name,
                ScriptReader.phrases(fields.get("synonyms")),
                (portal ? fields.get("details") : fields.required("description")).text(),
                fields.get("article").choice(Traits.Article.class).orElse(usualArticle),
                fields.get("pronoun").choice(Traits.Pronoun.class).orElse(Traits.Pronoun.IT),
                fields.get("hidden").isTrue(),
                scripts.actions(actions, thing.key(), name),
                fields.get("nudge").text());
    }

    private Optional<Lock> lock(Fields fields, String position) {
        if (fields.has("key") && fields.omits(position)) {
            fields.get("key").mistake("a \"key\" needs something to lock; add \"" + position + ": locked\".");
        }
        ThingId key = symbols.thing(fields.get("key"), IdKind.ARTIFACT).orElse(null);
        return fields.get(position).choice(Lock.Position.class).map(initially -> new Lock(initially, key));
    }

    private Portal portal(Declaration portal) {
        Fields fields = portal.fields();
        return new Portal(
                traits(portal),
                lock(fields, "door"),
                exits(portal.id(), fields),
                symbols.thing(fields.get("guard"), IdKind.CREATURE).orElse(null),
                ConditionReader.read(fields, new ScriptSymbols(symbols, portal.key())),
                fields.get("otherwise").text());
    }

    private List<Exit> exits(ThingId portal, Fields fields) {
        Optional<RoomId> from = symbols.room(fields.required("from"));
        Optional<RoomId> to = symbols.room(fields.required("to"));
        Optional<Direction> direction = fields.required("direction").choice(Direction.class);
        Optional<Direction> back = fields.get("back").choice(Direction.class);
        String description = fields.required("description").text();
        String backDescription = fields.get("back-description").textOr(description);
        boolean oneWay = fields.get("one-way").isTrue();
        if (from.isEmpty() || to.isEmpty() || direction.isEmpty()) {
            return List.of();
        }
        Exit out = new Exit(portal, from.get(), direction.get(), to.get(), description);
        return oneWay
                ? List.of(out)
                : List.of(
                        out,
                        new Exit(
                                portal,
                                out.to(),
                                back.orElse(out.direction().opposite()),
                                out.from(),
                                backDescription));
    }

    private Artifact artifact(Declaration artifact) {
        Fields fields = artifact.fields();
        List<Place> places = symbols.all(
                fields.get("in"),
                IdKind.ROOM,
                IdKind.REGION,
                IdKind.CONTAINER,
                IdKind.CREATURE,
                IdKind.PLAYER,
                IdKind.NOWHERE);
        return new Artifact(
                traits(artifact),
                ArtifactClass.of(fields).read(fields),
                lock(fields, "container"),
                fields.get("light").choice(Artifact.Light.class),
                places.isEmpty() ? everyRoom : places);
    }

    private Monster monster(Declaration monster) {
        Fields fields = monster.fields();
        Traits traits = traits(monster);
        List<Place> range = symbols.all(fields.get("roams"), IdKind.ROOM, IdKind.REGION);
        List<Place> places = symbols.all(fields.get("in"), IdKind.ROOM, IdKind.REGION, IdKind.NOWHERE);
        List<Place> anywhereInRange = range.isEmpty() ? everyRoom : range;
        return new Monster(
                traits,
                fields.required("strength").integer(1, WorldReader.LARGEST, 1),
                fields.get("damage").integer(0, WorldReader.LARGEST, 0),
                fields.get("points").integer(0, WorldReader.LARGEST, 0),
                new Monster.Habits(
                        fields.get("attack").integer(0, CERTAIN, 0),
                        fields.get("pursue").integer(0, CERTAIN, 0),
                        fields.get("wander").integer(0, CERTAIN, 0),
                        fields.get("steal").integer(0, CERTAIN, 0),
                        Set.copyOf(range),
                        symbols.things(fields.get("rivals"), IdKind.CREATURE),
                        symbols.things(fields.get("lured-by"), IdKind.ARTIFACT)),
                new Monster.Lines(
                        fields.get("wounded").text(),
                        fields.get("blow").text(),
                        fields.get("death").text(),
                        fields.get("mark").text()),
                scripts.topics(fields.get("topics"), monster.key(), traits.name()),
                places.isEmpty() ? anywhereInRange : places);
    }
}
