package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** Reads prose: plain, with slots for counters and secrets, or in parts that depend on conditions. */
record TextReader(EntryResolver names, String itsName) {
    private static final String IT = "it";

    TextReader {
        names = names.withoutVariant();
    }

    TextReader(EntryResolver names) {
        this(names, "{it}");
    }

    Text read(Value value) {
        if (!value.isPresent()) {
            return Text.none();
        } else if (value.isText()) {
            return withSlots(value.sentences(), value);
        } else if (!value.isMapping() && !value.isBracketedText()) {
            return new Text.Joined(each(value), " ");
        } else if (!value.hasAnyKey(Section.PASSAGE.keys())) {
            // Most likely a sentence with a colon or brackets in it, which the value reports as such.
            return new Text.Plain(value.text());
        }
        Fields part = value.fields(Section.PASSAGE.keys());
        Value text = part.has("otherwise") ? part.get("text") : part.required("text");
        return new Text.Conditional(new ConditionReader(names).read(part), read(text), read(part.get("otherwise")));
    }

    /** A list of texts that are told separately. */
    List<Text> each(Value list) {
        List<Text> texts = new ArrayList<>();
        list.items().forEach(item -> texts.add(read(item)));
        return List.copyOf(texts);
    }

    /** Words for the player to say. They may use secrets, but not counters, so they are the same all game. */
    List<Text> phrases(Value list) {
        List<Text> phrases = new ArrayList<>();
        for (Value item : list.items()) {
            for (Matcher slots = Slot.PATTERN.matcher(item.text()); slots.find(); ) {
                Variables.declared(
                        Slot.of(slots.group(1)).name(),
                        item,
                        names.variables().secrets().names(),
                        "secret");
            }
            phrases.add(withSlots(item.label(), item));
        }
        return List.copyOf(phrases);
    }

    private Text withSlots(String words, Value at) {
        if (words.indexOf('{') < 0) {
            return new Text.Plain(words);
        }
        String named = words.replace("{it}", itsName);
        List<Text> parts = new ArrayList<>();
        int end = 0;
        for (Matcher slots = Slot.PATTERN.matcher(named); slots.find(); ) {
            Optional<Text> value = valueOf(Slot.of(slots.group(1)), at);
            if (value.isPresent()) {
                parts.add(new Text.Plain(named.substring(end, slots.start())));
                parts.add(value.get());
                end = slots.end();
            }
        }
        parts.add(new Text.Plain(named.substring(end)));
        return parts.size() == 1 ? parts.get(0) : new Text.Joined(List.copyOf(parts), "");
    }

    /** In a world with nothing to put in them, braces are just text. */
    private Optional<Text> valueOf(Slot slot, Value at) {
        SecretTable secrets = names.variables().secrets();
        Set<String> known = new LinkedHashSet<>(names.variables().counters().keySet());
        if (known.contains(slot.name()) && slot.part().isEmpty()) {
            return Optional.of(new Text.CounterValue(slot.name()));
        } else if (secrets.has(slot.name())) {
            Map<String, Text> byOption = new LinkedHashMap<>();
            secrets.values(slot, at).forEach((option, words) -> byOption.put(option, withSlots(words, at)));
            return Optional.of(new Text.SecretPart(slot.name(), byOption, slot.capital()));
        }
        known.addAll(secrets.names());
        if (slot.name().equals(IT) && !known.isEmpty()) {
            at.mistake("{it} means nothing here; write the thing's name.");
        } else if (!known.isEmpty()) {
            at.mistake("there is no counter or secret \"" + slot.name() + "\"; "
                    + Mistakes.likelyFix(slot.name(), known, "declare it"));
        }
        return Optional.empty();
    }
}
