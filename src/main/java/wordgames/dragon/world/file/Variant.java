package wordgames.dragon.world.file;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.SecretDraw;
import wordgames.dragon.world.yaml.Value;

/**
 * One way that the seed could choose the secrets which an entry uses in its ids and commands. The entry is read once for
 * each, so that the rest of the game meets only plain ids and words, under a condition.
 */
final class Variant {
    private static final int MOST_VARIANTS = 1000;

    private final SecretTable secrets;
    private final Map<String, String> chosen;
    private final Queue<Map<String, String>> untried;

    private Variant(SecretTable secrets, Map<String, String> chosen, Queue<Map<String, String>> untried) {
        this.secrets = secrets;
        this.chosen = chosen;
        this.untried = untried;
    }

    /** Which secrets an entry uses is found out by reading it: most use none, and are read once. */
    static void forEach(Value entry, SecretTable secrets, Consumer<Variant> read) {
        Queue<Map<String, String>> untried = new ArrayDeque<>();
        untried.add(new TreeMap<>());
        for (int tried = 0; !untried.isEmpty(); tried++) {
            if (tried == MOST_VARIANTS) {
                entry.mistake("the secrets here can be chosen in more than " + MOST_VARIANTS
                        + " ways; use fewer in one entry.");
                return;
            }
            read.accept(new Variant(secrets, untried.remove(), untried));
        }
    }

    /** The text with each secret's slot filled in. */
    String fill(String text, Value at) {
        if (text.indexOf('{') < 0) {
            return text;
        }
        return Slot.PATTERN.matcher(text).replaceAll(written -> {
            Slot slot = Slot.of(written.group(1));
            if (!secrets.has(slot.name()) && !secrets.names().isEmpty()) {
                Variables.declared(slot.name(), at, secrets.names(), "secret");
            }
            return Matcher.quoteReplacement(
                    secrets.has(slot.name())
                            ? fill(secrets.values(slot, at).getOrDefault(optionOf(slot.name()), ""), at)
                            : written.group());
        });
    }

    /** Takes the first option that is free, and leaves the others for later readings. */
    private String optionOf(String secret) {
        String known = chosen.get(secret);
        if (known != null) {
            return known;
        }
        SecretDraw draw = secrets.drawOf(secret);
        List<String> free = new ArrayList<>(draw.options());
        draw.secrets().forEach(sibling -> free.remove(chosen.get(sibling)));
        for (String option : free.subList(1, free.size())) {
            Map<String, String> other = new TreeMap<>(chosen);
            other.put(secret, option);
            untried.add(other);
        }
        chosen.put(secret, free.get(0));
        return free.get(0);
    }

    /** What makes a game one of this variant's. Ask only once the whole entry has been read. */
    List<Condition> conditions() {
        List<Condition> conditions = new ArrayList<>();
        chosen.forEach((secret, option) -> conditions.add(new Condition.Secret(secret, Set.of(option))));
        return conditions;
    }
}
