package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Player;
import wordgames.dragon.world.Plot;
import wordgames.dragon.world.Rewards;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Text;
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

    private static final int FORMAT = 2;
    private static final int USUAL_STRENGTH = 20;

    private final Fields top;
    private final Declarations declared;
    private final EntryResolver names;
    private final TextReader prose;
    private final ScriptReader scripts;

    private WorldReader(Fields top) {
        this.top = top;
        this.declared = new Declarations(top);
        this.names = new EntryResolver(declared.symbols(), new Variables(top));
        this.prose = new TextReader(names);
        this.scripts = new ScriptReader(names, declared.thingKeys());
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
        World world = reader.define(source);
        if (!reader.scripts.anyWins()) {
            file.mistake("nothing wins the game; give an action or a trigger a \"win\" effect.");
        }
        mistakes.throwIfAny();
        return world;
    }

    private World define(String source) {
        ThingReader reader =
                new ThingReader(names, scripts, top.get("classes").fields(Section.CLASSES.keys()), declared.roomIds());
        List<Thing> things = new ArrayList<>(List.of(player()));
        declared.things().forEach(thing -> things.add(reader.read(thing)));
        List<Room> rooms = new RoomReader(names, scripts, declared).read(things);
        return new World(cover(source), rooms, things, plot(rooms, things, reader.answers()), rewards());
    }

    private World.Cover cover(String source) {
        return new World.Cover(
                Symbols.checkedId(top.required("id")),
                top.required("title").label(),
                prose.read(top.get("intro")),
                source,
                !top.has("alarm") || top.get("alarm").isTrue(),
                names.places(
                        top.get("unreachable"),
                        IdKind.ROOM,
                        IdKind.REGION,
                        IdKind.PORTAL,
                        IdKind.SCENERY,
                        IdKind.ARTIFACT,
                        IdKind.CREATURE),
                names.phrases(top.get("unexamined")));
    }

    private Player player() {
        Traits traits = new Traits(
                ThingId.PLAYER,
                "player",
                "yourself",
                List.of(),
                Text.none(),
                Traits.Article.NONE,
                Traits.Pronoun.IT,
                false,
                false,
                Optional.empty(),
                List.of(),
                List.of());
        return new Player(traits, top.get("strength").integer(1, LARGEST, USUAL_STRENGTH));
    }

    private Plot plot(List<Room> rooms, List<Thing> things, List<Action> answers) {
        List<Action> actions = scripts.actions(top.get("actions").items(), Owner.WORLD);
        Set<String> moves = new HashSet<>(InsteadRule.OWN_MOVES);
        Stream.of(Direction.values()).forEach(direction -> moves.add(direction.word()));
        Consumer<Action> noteVerbs = action -> moves.addAll(action.words());
        things.forEach(thing -> thing.actions().forEach(noteVerbs));
        rooms.forEach(room -> room.actions().forEach(noteVerbs));
        answers.forEach(noteVerbs);
        actions.forEach(noteVerbs);
        Variables variables = names.variables();
        return new Plot(
                variables.flags(),
                List.copyOf(variables.counters().values()),
                variables.secrets().draws(),
                triggers(things),
                insteadRules(rooms, things, moves),
                answers,
                actions,
                scripts.texts());
    }

    private List<Trigger> triggers(List<Thing> things) {
        List<Trigger> triggers = new ArrayList<>();
        top.get("triggers").entries().forEach(entry -> triggers.addAll(scripts.triggers(entry)));
        for (Declaration thing : declared.things()) {
            if (thing.fields().has("spent")) {
                triggers.add(scripts.spent(thing.fields().get("spent"), (Artifact)
                        things.get(thing.id().number())));
            }
        }
        return List.copyOf(triggers);
    }

    private List<InsteadRule> insteadRules(List<Room> rooms, List<Thing> things, Set<String> moves) {
        List<InsteadRule> rules = new ArrayList<>();
        for (Declaration thing : declared.things()) {
            Owner owner = new Owner(thing.key(), things.get(thing.id().number()).name());
            rules.addAll(scripts.insteadRules(thing.fields().get("instead"), owner, thing.id(), moves));
        }
        for (Room room : rooms) {
            Value list = declared.rooms().get(room.id().number()).get("instead");
            for (InsteadRule rule : scripts.insteadRules(list, new Owner(room.key(), room.name()), null, moves)) {
                rules.add(new InsteadRule(
                        null, rule.of(), rule.except(), rule.script().under(new Condition.In(room.id()))));
            }
        }
        rules.addAll(scripts.insteadRules(top.get("instead"), Owner.WORLD, null, moves));
        return List.copyOf(rules);
    }

    private Rewards rewards() {
        NavigableMap<Integer, String> ranks = new TreeMap<>();
        for (Value rank : top.get("ranks").entries()) {
            ranks.put(rank.keyAsValue().integer(0, LARGEST, 0), rank.required().label());
        }
        return new Rewards(
                names.variables().puzzles(),
                Collections.unmodifiableNavigableMap(ranks),
                prose.read(top.get("afterword")),
                prose.each(top.get("amusing")));
    }
}
