package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.TextId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** Reads actions, topics, orders, rules, blows and triggers. */
final class ScriptReader {
    private final EntryResolver world;
    private final List<String> thingKeys;
    private final UniqueKeys keys = new UniqueKeys();
    private final Map<TextId, Text> texts = new HashMap<>();
    private boolean anyWins;

    /** Takes the author's id of each thing, in the order of their numbers. */
    ScriptReader(EntryResolver world, List<String> thingKeys) {
        this.world = world;
        this.thingKeys = thingKeys;
    }

    boolean anyWins() {
        return anyWins;
    }

    /** The texts that a game may have to remember, of all that has been read. */
    Map<TextId, Text> texts() {
        return Map.copyOf(texts);
    }

    TextId remember(String key, Text text) {
        TextId id = new TextId(key);
        texts.put(id, text);
        return id;
    }

    List<Action> actions(List<Value> entries, Owner owner) {
        return commands(entries, Section.ACTION, owner, "");
    }

    List<Action> topics(Value list, Owner owner) {
        return commands(list.items(), Section.TOPIC, owner, "about ");
    }

    List<Action> orders(Value list, Owner owner) {
        return commands(list.items(), Section.ORDER, owner, "order ");
    }

    /** An answer is an action that is tied to its blow, and foils it before doing anything else. */
    List<Action> answers(Value list, Owner monster, Condition.Threat threat) {
        Effect foil = new Effect.Alter(Effect.Change.FOIL, threat.monster());
        return commands(list.items(), Section.ANSWER, monster, threat.blow() + " answer ").stream()
                .map(answer -> answer.with(
                        answer.script().under(threat).startingWith(foil).repeating()))
                .toList();
    }

    private List<Action> commands(List<Value> entries, Section section, Owner owner, String keyPrefix) {
        List<Action> actions = new ArrayList<>();
        for (Value entry : entries) {
            Fields fields = entry.fields(section.keys());
            Value words = switch (section) {
                case TOPIC -> fields.get("about");
                case ORDER -> fields.get("verbs");
                default -> fields.required("verbs");
            };
            fields.required("message");
            String key = saveKey(owner, keyPrefix, fields, words);
            namesFor(owner).forEachVariant(entry, names -> {
                List<String> verbs = names.phrases(words);
                if (!fields.has("tool") && !fields.has("object")) {
                    actions.add(action(fields, verbs, null, key, names, owner));
                }
                for (ThingId tool : tools(fields, names)) {
                    actions.add(action(fields, verbs, tool, key, names.withTool(thingKeys.get(tool.number())), owner));
                }
            });
        }
        return List.copyOf(actions);
    }

    private static List<ThingId> tools(Fields fields, EntryResolver names) {
        return fields.has("object")
                ? names.things(
                        fields.get("object"),
                        IdKind.ARTIFACT,
                        IdKind.CLASS,
                        IdKind.SCENERY,
                        IdKind.PORTAL,
                        IdKind.CREATURE,
                        IdKind.PLAYER)
                : names.things(fields.get("tool"), IdKind.ARTIFACT, IdKind.CLASS);
    }

    private Action action(
            Fields fields, List<String> words, @Nullable ThingId tool, String key, EntryResolver names, Owner owner) {
        TextReader prose = new TextReader(names, owner.name());
        return new Action(
                words,
                tool,
                prose.phrases(fields.get("words")),
                script(fields, key, names, owner),
                prose.read(fields.get("otherwise")),
                prose.read(fields.get("again")));
    }

    /** Takes the thing whose moves they catch, if they are written on one. */
    List<InsteadRule> insteadRules(Value list, Owner owner, @Nullable ThingId subject, Set<String> moves) {
        List<InsteadRule> rules = new ArrayList<>();
        for (Value entry : list.items()) {
            Fields fields = entry.fields(Section.INSTEAD.keys());
            fields.required("message");
            String key = saveKey(owner, "instead ", fields, fields.get("of"));
            namesFor(owner).forEachVariant(entry, names -> {
                List<String> of = moves(fields.get("of"), names, moves);
                List<String> except = moves(fields.get("except"), names, moves);
                Script script = script(fields, key, names, owner);
                rules.add(new InsteadRule(subject, of, except, fields.has("repeat") ? script : script.repeating()));
            });
        }
        return rules;
    }

    private static List<String> moves(Value list, EntryResolver names, Set<String> known) {
        List<String> moves = names.phrases(list);
        for (String move : moves) {
            if (!known.contains(move)) {
                list.mistake("\"" + move + "\" is not a direction, one of the game's own verbs or a verb of an action; "
                        + Mistakes.likelyFix(move, known, "remove it"));
            }
        }
        return moves;
    }

    Blow blow(Fields fields, Owner monster, int usualDamage) {
        String name = fields.whole().key();
        EntryResolver names = namesFor(monster);
        return new Blow(
                name,
                new TextReader(names, monster.name()).read(fields.required("warning")),
                fields.get("damage").integer(0, WorldReader.LARGEST, usualDamage),
                script(fields, monster.key() + "." + name, names, monster).repeating());
    }

    List<Trigger> triggers(Value entry) {
        Fields fields = entry.fields(Section.TRIGGER.keys());
        if (fields.has("enter") && fields.has("after")) {
            entry.mistake(
                    "a trigger takes \"enter\" or \"after\", not both; let one trigger set a flag that another waits on.");
        }
        List<Trigger> triggers = new ArrayList<>();
        world.forEachVariant(
                entry,
                names -> triggers.add(new Trigger(
                        names.optionalRoom(fields.get("enter")).orElse(null),
                        fields.get("after").integer(0, WorldReader.LARGEST, 0),
                        script(fields, Symbols.checkedId(entry.keyAsValue()), names, Owner.WORLD))));
        return triggers;
    }

    /** An artifact's {@code spent} is short for a trigger that gets rid of it, in the author's words or the game's. */
    Trigger spent(Value entry, Artifact artifact) {
        Value full = entry.hasAnyKey(Section.SPENT.keys()) ? entry : entry.under("when");
        Fields fields = full.fields(Section.SPENT.keys());
        Owner owner = new Owner(artifact.key(), artifact.name());
        Script script = script(fields, keys.next(owner.key() + "/spent"), namesFor(owner), owner)
                .under(new Condition.Has(artifact.id()));
        return new Trigger(
                null,
                0,
                fields.has("message")
                        ? script.startingWith(new Effect.Alter(Effect.Change.DESTROY, artifact.id()))
                                .startingWith(new Effect.Alter(Effect.Change.SPILL, artifact.id()))
                        : script.startingWith(new Effect.Alter(Effect.Change.DISCARD, artifact.id())));
    }

    private Script script(Fields fields, String key, EntryResolver names, Owner owner) {
        TextReader prose = new TextReader(names, owner.name());
        List<Effect> effects = new EffectReader(names, prose, key, texts).read(fields.get("effects"));
        for (Effect effect : effects) {
            anyWins |= effect instanceof Effect.Win;
        }
        ConditionReader reader = new ConditionReader(names);
        List<Condition> conditions = new ArrayList<>(reader.readWithChance(fields));
        conditions.addAll(0, names.variantConditions());
        return new Script(
                key,
                List.copyOf(conditions),
                reader.chance(),
                prose.read(fields.get("message")),
                effects,
                fields.get("repeat").isTrue(),
                prose.each(fields.get("nudge")),
                fields.get("dead-end").isTrue());
    }

    private EntryResolver namesFor(Owner owner) {
        return owner.key().isEmpty() ? world : world.withIt(owner.key());
    }

    /** Names a script by its first word rather than its position, so that adding another leaves saves right. */
    private String saveKey(Owner owner, String prefix, Fields fields, Value words) {
        String first = words.items().isEmpty() ? "" : words.items().get(0).text();
        return keys.next(
                (owner.key() + "/" + prefix + fields.get("id").textOr(first).toLowerCase(Locale.ROOT)).strip());
    }
}
