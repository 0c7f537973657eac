package wordgames.dragon.dialogue.vocabulary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wordgames.words.Line;
import wordgames.words.Lines;

/** One entry of a vocabulary file: a name, its synonyms, and the keyed lines below it. */
public record Entry(String name, List<String> synonyms, Map<String, String> lines) {

    static List<Entry> readAll(String file) {
        List<Entry> entries = new ArrayList<>();
        for (Line line : Lines.builtIn("dragon/" + file)) {
            String text = line.text();
            if (text.startsWith("[")) {
                int close = text.indexOf(']');
                entries.add(new Entry(text.substring(1, close), split(text.substring(close + 1)), new HashMap<>()));
            } else if (entries.isEmpty() || !text.contains(": ")) {
                throw new IllegalStateException(file + ":" + line.number() + ": expected [name] or key: value");
            } else {
                int colon = text.indexOf(": ");
                entries.get(entries.size() - 1).add(text.substring(0, colon), text.substring(colon + 2));
            }
        }
        return entries;
    }

    private void add(String key, String value) {
        if (key.equals("also")) {
            synonyms.addAll(split(value));
        } else {
            lines.merge(key, value, (earlier, more) -> earlier + ", " + more);
        }
    }

    static List<String> split(String commaSeparated) {
        List<String> items = new ArrayList<>();
        for (String item : commaSeparated.split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }

    /** The name, then the synonyms. */
    public List<String> phrases() {
        List<String> phrases = new ArrayList<>(List.of(name));
        phrases.addAll(synonyms);
        return phrases;
    }

    public Optional<String> line(String key) {
        return Optional.ofNullable(lines.get(key));
    }
}
