package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Value;

/** Reads actions, topics and triggers. */
final class ScriptReader {
    private final Symbols symbols;
    private final List<String> thingKeys;
    private final Map<String, Integer> timesNamed = new HashMap<>();
    private boolean anyWins;

    /** Takes the author's id of each thing, in the order of their numbers. */
    ScriptReader(Symbols symbols, List<String> thingKeys) {
        this.symbols = symbols;
        this.thingKeys = thingKeys;
    }

    boolean anyWins() {
        return anyWins;
    }

    List<Action> actions(List<Value> entries, String ownerKey, String ownerName) {
        List<Action> actions = new ArrayList<>();
        for (Value entry : entries) {
            Fields fields = entry.fields(Section.ACTION.keys());
            List<String> verbs = phrases(fields.required("verbs"));
            if (symbols.is(ownerKey, IdKind.ARTIFACT) && (verbs.contains("take") || verbs.contains("drop"))) {
                entry.mistake(
                        "an artifact can always be taken and dropped; use a trigger with \"has\", or make it scenery.");
            }
            String key = saveKey(ownerKey + "/", verbs);
            if (!fields.has("tool")) {
                actions.add(action(
                        fields, verbs, null, script(fields, key, new ScriptSymbols(symbols, ownerKey), ownerName)));
            }
            for (ThingId tool : symbols.things(fields.get("tool"), IdKind.ARTIFACT, IdKind.CLASS)) {
                ScriptSymbols scope = new ScriptSymbols(symbols, ownerKey, thingKeys.get(tool.number()));
                actions.add(action(fields, verbs, tool, script(fields, key, scope, ownerName)));
            }
        }
        return List.copyOf(actions);
    }

    List<Action> topics(Value list, String ownerKey, String ownerName) {
        List<Action> topics = new ArrayList<>();
        for (Value entry : list.items()) {
            Fields fields = entry.fields(Section.TOPIC.keys());
            List<String> subjects = phrases(fields.get("about"));
            String key = saveKey(ownerKey + "/about ", subjects);
            topics.add(action(
                    fields, subjects, null, script(fields, key, new ScriptSymbols(symbols, ownerKey), ownerName)));
        }
        return List.copyOf(topics);
    }

    Trigger trigger(Value entry) {
        Fields fields = entry.fields(Section.TRIGGER.keys());
        if (fields.has("enter") && fields.has("after")) {
            entry.mistake(
                    "a trigger takes \"enter\" or \"after\", not both; let one trigger set a flag that another waits on.");
        }
        return new Trigger(
                symbols.room(fields.get("enter")).orElse(null),
                fields.get("after").integer(0, WorldReader.LARGEST, 0),
                script(fields, Symbols.checkedId(entry.keyAsValue()), new ScriptSymbols(symbols), "it"));
    }

    private static Action action(Fields fields, List<String> words, @Nullable ThingId tool, Script script) {
        fields.required("message");
        return new Action(
                words,
                tool,
                script,
                fields.get("otherwise").text(),
                fields.get("again").text());
    }

    private Script script(Fields fields, String key, ScriptSymbols scope, String ownerName) {
        List<Effect> effects = EffectReader.read(fields.get("effects"), scope);
        anyWins |= effects.stream().anyMatch(Effect.Win.class::isInstance);
        return new Script(
                key,
                ConditionReader.read(fields, scope),
                fields.get("message").text().replace("{it}", ownerName),
                effects,
                fields.get("repeat").isTrue(),
                fields.get("nudge").text());
    }

    /** Names a script by its first word rather than its position, so that adding another leaves saves right. */
    private String saveKey(String prefix, List<String> words) {
        String key = (prefix + (words.isEmpty() ? "" : words.get(0))).strip();
        int times = timesNamed.merge(key, 1, Integer::sum);
        return times == 1 ? key : key + "/" + times;
    }

    static List<String> phrases(Value list) {
        List<String> phrases = new ArrayList<>();
        for (Value item : list.items()) {
            phrases.add(item.text().toLowerCase(Locale.ROOT));
        }
        return List.copyOf(phrases);
    }
}
