package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** The ids that a world declares, and the checked way to refer to one. */
final class Symbols {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]+");

    /** A region or a class stands for several places; any other id for one. */
    private record Symbol(int line, Set<IdKind> sorts, List<Place> places) {}

    private final Map<String, Symbol> symbols = new LinkedHashMap<>();

    Symbols() {
        reserve("player", IdKind.PLAYER, List.of(ThingId.PLAYER));
        reserve("here", IdKind.HERE, List.of(RoomId.HERE));
        reserve("nowhere", IdKind.NOWHERE, List.of(Nowhere.NOWHERE));
        Section.CLASSES.keys().forEach(name -> reserve(name, IdKind.CLASS, new ArrayList<>()));
    }

    private void reserve(String key, IdKind sort, List<Place> places) {
        symbols.put(key, new Symbol(0, EnumSet.of(sort), places));
    }

    static String checkedId(Value id) {
        String text = id.text();
        if (id.isText() && !ID.matcher(text).matches()) {
            id.mistake("\"" + text + "\" cannot be an id; use only lower-case letters, digits and hyphens.");
        }
        return text;
    }

    void declare(String key, Value at, Place place, Set<IdKind> sorts) {
        Symbol earlier = symbols.putIfAbsent(key, new Symbol(at.line(), sorts, new ArrayList<>(List.of(place))));
        if (key.equals("it") || (earlier != null && earlier.line() == 0)) {
            at.mistake("the id \"" + key + "\" is reserved; choose another.");
        } else if (earlier != null) {
            at.mistake("duplicate id \"" + key + "\", also used on line " + earlier.line() + "; rename one.");
        }
    }

    /** Adds a room to its region or an artifact to its class. A region is declared by its first room. */
    void join(String group, Value at, Place member, IdKind sort) {
        Symbol known = symbols.get(group);
        if (known != null && known.sorts().contains(sort)) {
            known.places().add(member);
        } else {
            declare(group, at, member, EnumSet.of(sort));
        }
    }

    boolean is(String key, IdKind sort) {
        Symbol symbol = symbols.get(key);
        return symbol != null && symbol.sorts().contains(sort);
    }

    /** All that one id stands for; nothing if there is no id, or after recording what is wrong with it. */
    List<Place> resolve(String key, Value at, Set<IdKind> wanted) {
        Symbol symbol = symbols.get(key);
        if (symbol != null && !Collections.disjoint(symbol.sorts(), wanted)) {
            return symbol.places();
        }
        if (symbol != null) {
            at.mistake(
                    "\"" + key + "\" is " + IdKind.anyOf(symbol.sorts()) + "; name " + IdKind.anyOf(wanted) + " here.");
        } else if (!key.isEmpty()) {
            at.mistake("\"" + key + "\" is not the id of " + IdKind.anyOf(wanted) + "; " + likelyFix(key, wanted));
        }
        return List.of();
    }

    private String likelyFix(String key, Set<IdKind> wanted) {
        List<String> fitting = symbols.entrySet().stream()
                .filter(entry -> !Collections.disjoint(entry.getValue().sorts(), wanted))
                .map(Map.Entry::getKey)
                .toList();
        return fitting.stream()
                .filter(scenery -> scenery.endsWith("." + key))
                .findFirst()
                .map(scenery -> "did you mean \"" + scenery + "\"?")
                .orElseGet(() -> Mistakes.likelyFix(key, fitting, "define it"));
    }
}
