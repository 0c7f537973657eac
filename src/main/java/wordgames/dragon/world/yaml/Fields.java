package wordgames.dragon.world.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import wordgames.command.Spelling;

/** A mapping with a fixed set of keys. */
public final class Fields {
    private final Value whole;
    private final List<String> known;
    private final Map<String, Value> values = new HashMap<>();
    private final Set<String> misspelt = new HashSet<>();

    Fields(Value whole, List<String> known) {
        this.whole = whole;
        this.known = known;
        for (Value entry : whole.entries()) {
            if (known.contains(entry.key())) {
                values.put(entry.key(), entry);
            } else if (!entry.isPresent() && entry.key().contains(" ")) {
                entry.mistake("\"" + entry.key()
                        + "\" was taken for a key; inside { }, put quotes around text that holds a comma.");
            } else {
                entry.mistake("unknown key \"" + entry.key() + "\" in " + whole.name() + "; "
                        + Mistakes.likelyFix(entry.key(), known, "remove it"));
                misspelt.addAll(Spelling.nearest(entry.key().toLowerCase(Locale.ROOT), known));
            }
        }
    }

    /** The mapping itself, for its key and its line. */
    public Value whole() {
        return whole;
    }

    /** The entries that have a value, in the order of the known keys. */
    public List<Value> given() {
        List<Value> given = new ArrayList<>();
        for (String key : known) {
            if (has(key)) {
                given.add(get(key));
            }
        }
        return given;
    }

    public boolean has(String key) {
        Value value = values.get(key);
        return value != null && value.isPresent();
    }

    /** Whether the key was left out, rather than lost to a mistake that has been reported already. */
    public boolean omits(String key) {
        boolean readable = whole.isMapping() || !whole.isPresent();
        return readable && !has(key) && !misspelt.contains(key);
    }

    /** The value, which is blank if the key is absent. */
    public Value get(String key) {
        Value value = values.get(key);
        return value != null ? value : whole.blank(key);
    }

    public Value required(String key) {
        if (omits(key) && !get(key).rejectsNull()) {
            get(key).mistake(whole.name() + " has no \"" + key + "\"; add one.");
        }
        return get(key);
    }
}
