package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Start;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Traits;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** Reads scenery, portals, artifacts and creatures. */
final class ThingReader {
    private final EntryResolver names;
    private final ScriptReader scripts;
    private final Fields classActions;
    private final List<Place> everyRoom;
    private final List<Action> answers = new ArrayList<>();

    ThingReader(EntryResolver names, ScriptReader scripts, Fields classActions, List<Place> everyRoom) {
        this.names = names;
        this.scripts = scripts;
        this.classActions = classActions;
        this.everyRoom = everyRoom;
    }

    /** The answers to the blows of all the creatures that have been read. */
    List<Action> answers() {
        return List.copyOf(answers);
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
                fields.get("name").labelOr(portal ? "way" : fields.whole().key().replace('-', ' '));
        TextReader prose = prose(thing);
        if (fields.get("surface").isTrue() && fields.has("container")) {
            fields.get("surface").mistake("a thing is a \"surface\" or a \"container\", not both; make two things.");
        }
        List<Value> actions = new ArrayList<>(fields.get("actions").items());
        if (thing.sort() == IdKind.ARTIFACT) {
            actions.addAll(classActions.get(ArtifactClass.of(fields).key()).items());
        }
        return new Traits(
                thing.id(),
                thing.key(),
                name,
                names.phrases(fields.get("synonyms")),
                prose.read(portal ? fields.get("details") : fields.required("description")),
                fields.get("article").choice(Traits.Article.class).orElseGet(() -> Articles.usualFor(name)),
                fields.get("pronoun").choice(Traits.Pronoun.class).orElse(Traits.Pronoun.IT),
                fields.get("hidden").isTrue(),
                fields.get("surface").isTrue(),
                fields.get("seat").choice(Traits.Seat.class),
                scripts.actions(actions, new Owner(thing.key(), name)),
                prose.each(fields.get("nudge")));
    }

    private TextReader prose(Declaration thing) {
        return new TextReader(names.withIt(thing.key()));
    }

    private Optional<Lock> lock(Fields fields, String position) {
        if (fields.has("key") && fields.omits(position)) {
            fields.get("key").mistake("a \"key\" needs something to lock; add \"" + position + ": locked\".");
        }
        ThingId key = names.optionalThing(fields.get("key"), IdKind.ARTIFACT).orElse(null);
        return fields.get(position).choice(Lock.Position.class).map(initially -> new Lock(initially, key));
    }

    private Portal portal(Declaration portal) {
        Fields fields = portal.fields();
        return new Portal(
                traits(portal),
                lock(fields, "door"),
                exits(portal.id(), fields),
                names.optionalThing(fields.get("guard"), IdKind.CREATURE).orElse(null),
                new ConditionReader(names.withIt(portal.key())).read(fields),
                prose(portal).read(fields.get("otherwise")));
    }

    private List<Exit> exits(ThingId portal, Fields fields) {
        Optional<RoomId> from = names.optionalRoom(fields.required("from"));
        Optional<RoomId> to = names.optionalRoom(fields.required("to"));
        Optional<Direction> direction = fields.required("direction").choice(Direction.class);
        Optional<Direction> back = fields.get("back").choice(Direction.class);
        String description = fields.required("description").label();
        String backDescription = fields.get("back-description").labelOr(description);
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
        Optional<Artifact.Clothing> clothing = fields.get("clothing").choice(Artifact.Clothing.class);
        boolean worn = clothing.equals(Optional.of(Artifact.Clothing.WORN));
        return new Artifact(
                traits(artifact),
                ArtifactClass.of(fields).read(fields),
                lock(fields, "container"),
                fields.get("light").choice(Artifact.Light.class),
                clothing,
                fields.get("group").label(),
                starts(
                        fields.get("in"),
                        worn ? List.of(ThingId.PLAYER) : everyRoom,
                        IdKind.REGION,
                        IdKind.CONTAINER,
                        IdKind.SURFACE,
                        IdKind.CREATURE,
                        IdKind.PLAYER,
                        IdKind.NOWHERE));
    }

    private List<Start> starts(Value in, List<Place> usual, IdKind... besideRooms) {
        List<Start> starts = new ArrayList<>();
        names.forEachVariant(in, variant -> {
            List<Place> places = variant.places(in, IdKind.ROOM, besideRooms);
            starts.add(new Start(variant.variantConditions(), places.isEmpty() ? usual : places));
        });
        return List.copyOf(starts);
    }

    private Monster monster(Declaration monster) {
        Fields fields = monster.fields();
        Traits traits = traits(monster);
        Owner owner = new Owner(monster.key(), traits.name());
        List<Place> range = names.places(fields.get("roams"), IdKind.ROOM, IdKind.REGION);
        int damage = fields.get("damage").integer(0, WorldReader.LARGEST, 0);
        return new Monster(
                traits,
                fields.required("strength").integer(1, WorldReader.LARGEST, 1),
                damage,
                reward(fields.get("points")),
                habits(fields, range),
                lines(monster),
                blows(monster, owner, damage),
                scripts.topics(fields.get("topics"), owner),
                scripts.orders(fields.get("orders"), owner),
                starts(fields.get("in"), range.isEmpty() ? everyRoom : range, IdKind.REGION, IdKind.NOWHERE));
    }

    private static Monster.Reward reward(Value points) {
        if (!points.isMapping()) {
            int either = points.integer(0, WorldReader.LARGEST, 0);
            return new Monster.Reward(either, either);
        }
        Fields each = points.fields(Section.REWARD.keys());
        return new Monster.Reward(
                each.get("killed").integer(0, WorldReader.LARGEST, 0),
                each.get("pacified").integer(0, WorldReader.LARGEST, 0));
    }

    private Monster.Habits habits(Fields fields, List<Place> range) {
        return new Monster.Habits(
                fields.get("attack").integer(0, Script.CERTAIN, 0),
                fields.get("pursue").integer(0, Script.CERTAIN, 0),
                fields.get("wander").integer(0, Script.CERTAIN, 0),
                fields.get("steal").integer(0, Script.CERTAIN, 0),
                Set.copyOf(range),
                names.things(fields.get("rivals"), IdKind.CREATURE),
                names.things(fields.get("lured-by"), IdKind.ARTIFACT));
    }

    private Monster.Lines lines(Declaration monster) {
        Fields fields = monster.fields();
        TextReader prose = prose(monster);
        return new Monster.Lines(
                prose.read(fields.get("wounded")),
                prose.read(fields.get("blow")),
                prose.read(fields.get("death")),
                Optional.of(prose.read(fields.get("mark")))
                        .filter(mark -> !mark.isEmpty())
                        .map(mark -> scripts.remember(monster.key() + "/mark", mark)));
    }

    private List<Blow> blows(Declaration monster, Owner owner, int usualDamage) {
        List<Blow> blows = new ArrayList<>();
        for (Value entry : monster.fields().get("blows").entries()) {
            Fields fields = entry.fields(Section.BLOW.keys());
            blows.add(scripts.blow(fields, owner, usualDamage));
            answers.addAll(
                    scripts.answers(fields.get("answers"), owner, new Condition.Threat(monster.id(), entry.key())));
        }
        return List.copyOf(blows);
    }
}
