package wordgames.dragon.world.file;

import static wordgames.dragon.world.file.IdKind.ARTIFACT;
import static wordgames.dragon.world.file.IdKind.CONTAINER;
import static wordgames.dragon.world.file.IdKind.CREATURE;
import static wordgames.dragon.world.file.IdKind.DOOR;
import static wordgames.dragon.world.file.IdKind.HERE;
import static wordgames.dragon.world.file.IdKind.ROOM;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** Reads the {@code when} and {@code unless} of one entry. */
final class ConditionReader {
    private final EntryResolver names;
    private Optional<Value> chance = Optional.empty();

    ConditionReader(EntryResolver names) {
        this.names = names;
    }

    /** For anything but a script, where nothing may be left to chance. */
    List<Condition> read(Fields owner) {
        List<Condition> conditions = readWithChance(owner);
        chance.ifPresent(ConditionReader::misplaced);
        return conditions;
    }

    List<Condition> readWithChance(Fields script) {
        List<Condition> conditions = block(script.get("when"), true);
        conditions.addAll(negated(script.get("unless")));
        return List.copyOf(conditions);
    }

    /** The chance that was among the conditions just read. */
    int chance() {
        return chance.map(percent -> percent.integer(0, Script.CERTAIN, Script.CERTAIN))
                .orElse(Script.CERTAIN);
    }

    /** Conditions that stand by themselves, under a key such as {@code dark}. */
    List<Condition> block(Value block) {
        return block(block, false);
    }

    private List<Condition> negated(Value block) {
        return each(block(block), Condition::negated);
    }

    private List<Condition> block(Value block, boolean mayHoldChance) {
        List<Condition> conditions = new ArrayList<>();
        for (Value item : block.items()) {
            for (Value entry : item.fields(Section.CONDITIONS.keys()).given()) {
                if (!entry.key().equals("chance")) {
                    conditions.addAll(conditions(entry));
                } else if (mayHoldChance && chance.isEmpty()) {
                    chance = Optional.of(entry);
                } else {
                    misplaced(entry);
                }
            }
        }
        return conditions;
    }

    private static void misplaced(Value chance) {
        chance.mistake("\"chance\" may stand only once, directly under the \"when\" of an action, a rule or a trigger;"
                + " let one of those set a flag.");
    }

    private List<Condition> conditions(Value entry) {
        return switch (entry.key()) {
            case "has" -> each(names.things(entry, ARTIFACT), Condition.Has::new);
            case "in" -> in(entry);
            case "at" -> fromEach(entry.entries(), this::at);
            case "open", "locked" -> status(entry, DOOR, CONTAINER);
            case "hidden" -> status(entry, ARTIFACT, IdKind.SCENERY, IdKind.PORTAL, CREATURE);
            case "overcome", "killed", "pacified", "provoked" -> status(entry, CREATURE);
            case "worn" -> status(entry, IdKind.CLOTHING);
            case "wielding" -> status(entry, ARTIFACT);
            case "seated" -> status(entry, IdKind.SEAT);
            case "lit" -> each(names.places(entry, IdKind.LIGHT, HERE), ConditionReader::lit);
            case "threat" -> fromEach(entry.items(), this::threat);
            case "visited" -> each(names.places(entry, ROOM), room -> new Condition.Visited((RoomId) room));
            case "flag" -> each(entry.items(), flag -> new Condition.Flag(names.flag(flag)));
            case "scored" -> each(entry.items(), puzzle -> new Condition.Scored(names.puzzle(puzzle)));
            case "count" -> fromEach(entry.entries(), this::count);
            case "secret" -> fromEach(entry.entries(), this::secret);
            case "any" -> List.of(anyOf(each(alternatives(entry), choice -> allOf(block(choice)))));
            case "not" -> negated(entry);
            default -> throw new IllegalArgumentException(entry.key());
        };
    }

    /** Without dashes, each key is an alternative: {@code any: {has: key, flag: oiled}}. */
    private static List<Value> alternatives(Value any) {
        return any.isMapping()
                ? any.entries().stream().map(entry -> entry.under(entry.key())).toList()
                : any.items();
    }

    private static Condition anyOf(List<Condition> conditions) {
        return conditions.size() == 1 ? conditions.get(0) : new Condition.Any(List.copyOf(conditions));
    }

    static Condition allOf(List<Condition> conditions) {
        return conditions.size() == 1 ? conditions.get(0) : new Condition.All(List.copyOf(conditions));
    }

    private List<Condition> in(Value rooms) {
        return List.of(anyOf(each(names.places(rooms, ROOM, IdKind.REGION), room -> new Condition.In((RoomId) room))));
    }

    private List<Condition> status(Value things, IdKind first, IdKind... others) {
        Condition.Status status = Condition.Status.valueOf(things.key().toUpperCase(Locale.ROOT));
        return each(names.things(things, first, others), status::of);
    }

    private static Condition lit(Place lightOrHere) {
        return lightOrHere instanceof ThingId light ? Condition.Status.LIT.of(light) : new Condition.Light();
    }

    private Optional<Condition> at(Value pair) {
        Optional<Place> place = names.place(pair, ROOM, CONTAINER, IdKind.SURFACE, CREATURE, HERE, IdKind.NOWHERE);
        return names.thing(pair.keyAsValue(), ARTIFACT, IdKind.SCENERY, CREATURE)
                .flatMap(thing -> place.map(where -> new Condition.At(thing, where)));
    }

    private Optional<Condition> threat(Value blow) {
        String key = names.key(blow);
        return names.thing(blow, IdKind.BLOW)
                .map(monster -> new Condition.Threat(monster, key.substring(key.indexOf('.') + 1)));
    }

    private Optional<Condition> count(Value pair) {
        return names.counter(pair.keyAsValue()).map(counter -> {
            Fields range = (pair.isMapping() ? pair : pair.under("min")).fields(Section.RANGE.keys());
            int least = names.number(pair.isMapping() ? range.get("min") : pair.required(), 0, counter.max());
            int most = range.has("max") ? names.number(range.get("max"), least, counter.max()) : counter.max();
            return new Condition.Count(counter.name(), least, pair.isMapping() ? most : least);
        });
    }

    /** Either the option or one of its parts may be named: {@code thief: cook}, {@code thief.den: pantry}. */
    private Optional<Condition> secret(Value pair) {
        Slot slot = Slot.of(pair.key());
        SecretTable secrets = names.variables().secrets();
        if (!secrets.has(Variables.declared(slot.name(), pair, secrets.names(), "secret"))) {
            return Optional.empty();
        }
        Map<String, String> values = secrets.values(slot, pair);
        Set<String> options = new HashSet<>();
        for (Value item : pair.required().items()) {
            String wanted = names.word(item);
            values.keySet().stream()
                    .filter(option -> wanted.equals(values.get(option)))
                    .forEach(options::add);
            if (!values.containsValue(wanted) && wanted.equals(item.text())) {
                item.mistake("\"" + pair.key() + "\" is never \"" + wanted + "\"; "
                        + Mistakes.likelyFix(wanted, new LinkedHashSet<>(values.values()), "add the option"));
            }
        }
        return Optional.of(new Condition.Secret(slot.name(), Set.copyOf(options)));
    }

    private static <T> List<Condition> each(List<T> items, Function<T, Condition> condition) {
        List<Condition> conditions = new ArrayList<>();
        for (T item : items) {
            conditions.add(condition.apply(item));
        }
        return conditions;
    }

    private static List<Condition> fromEach(List<Value> items, Function<Value, Optional<Condition>> condition) {
        return items.stream().map(condition).flatMap(Optional::stream).toList();
    }
}
