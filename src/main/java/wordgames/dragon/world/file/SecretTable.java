package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import wordgames.dragon.world.SecretDraw;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** The secrets that a world declares, with the parts of each option as the author wrote them. */
final class SecretTable {
    /** Holds the parts of each option by name. The part with no name is the option's id. */
    private record Secret(SecretDraw draw, Map<String, Map<String, String>> parts) {}

    private final Map<String, Secret> secrets = new LinkedHashMap<>();
    private final List<SecretDraw> draws = new ArrayList<>();

    void declare(Value entry, Set<String> counters) {
        Fields fields = (entry.isMapping() ? entry : entry.under("options")).fields(Section.SECRET.keys());
        Map<String, Map<String, String>> parts = options(fields.required("options"));
        List<Value> picks = fields.has("picks") ? fields.get("picks").items() : List.of(entry.keyAsValue());
        SecretDraw draw = new SecretDraw(picks.stream().map(Symbols::checkedId).toList(), List.copyOf(parts.keySet()));
        if (picks.size() > parts.size()) {
            if (!parts.isEmpty()) {
                entry.mistake("\"" + entry.key()
                        + "\" has more picks than options; add options, since no two picks share one.");
            }
            return;
        }
        draws.add(draw);
        for (Value pick : picks) {
            if (counters.contains(pick.text()) || secrets.putIfAbsent(pick.text(), new Secret(draw, parts)) != null) {
                pick.mistake("\"" + pick.text() + "\" already names a counter or a secret; rename one.");
            }
        }
    }

    private Map<String, Map<String, String>> options(Value options) {
        Map<String, Map<String, String>> parts = new LinkedHashMap<>();
        for (Value option : options.isMapping() ? options.entries() : options.items()) {
            String id = Symbols.checkedId(options.isMapping() ? option.keyAsValue() : option);
            Map<String, String> own = new HashMap<>(Map.of("", id));
            if (options.isMapping()) {
                option.entries().forEach(part -> own.put(Symbols.checkedId(part.keyAsValue()), checkedPart(part)));
            }
            if (parts.put(id, own) != null) {
                option.mistake("the option \"" + id + "\" is there twice; remove one.");
            }
        }
        return parts;
    }

    /** A part may use only the secrets above it, so that none can stand for itself. */
    private String checkedPart(Value part) {
        for (Matcher slots = Slot.PATTERN.matcher(part.text()); slots.find(); ) {
            if (!has(Slot.of(slots.group(1)).name())) {
                part.mistake(
                        slots.group() + " is not a secret that is declared above this one; move it up, or remove it.");
                return "";
            }
        }
        return part.label();
    }

    boolean has(String name) {
        return secrets.containsKey(name);
    }

    Set<String> names() {
        return secrets.keySet();
    }

    List<SecretDraw> draws() {
        return List.copyOf(draws);
    }

    SecretDraw drawOf(String name) {
        return secret(name).draw();
    }

    /** What the slot of a known secret stands for under each option. */
    Map<String, String> values(Slot slot, Value at) {
        Map<String, String> values = new LinkedHashMap<>();
        secret(slot.name()).parts().forEach((option, parts) -> {
            if (!parts.containsKey(slot.part())) {
                List<String> known = parts.keySet().stream()
                        .filter(part -> !part.isEmpty())
                        .sorted()
                        .toList();
                at.mistake("the option \"" + option + "\" of \"" + slot.name() + "\" has no part \"" + slot.part()
                        + "\"; " + Mistakes.likelyFix(slot.part(), known, "add it"));
            }
            values.put(option, parts.getOrDefault(slot.part(), ""));
        });
        return values;
    }

    private Secret secret(String name) {
        return Objects.requireNonNull(secrets.get(name));
    }
}
