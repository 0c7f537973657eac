package wordgames.dragon.planner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.Dice;

/** Writes a tiny world out of random pieces of the format. Most make no sense, which is the point. */
final class RandomWorld {
    private static final List<String> VERBS = List.of(
            "poke", "poke", "poke", "rub", "rub", "take", "drop", "open", "attack", "eat", "put", "examine", "light");
    private static final List<String> CAUGHT =
            List.of("go", "north", "east", "take", "drop", "wait", "bow", "open", "attack", "ask", "look");

    private final Dice dice;
    private final List<String> rooms;
    private final List<String> artifacts;
    private final List<String> monsters;
    private final Map<String, String> kinds = new LinkedHashMap<>();
    private final List<String> portals = new ArrayList<>();

    private RandomWorld(long seed) {
        dice = new Dice(seed);
        rooms = ids("r", 2 + dice.below(3));
        artifacts = ids("a", dice.pick(List.of(1, 1, 1, 2, 2, rooms.size() == 2 ? 3 : 2)));
        monsters = ids("m", dice.pick(List.of(0, 0, 0, 1, 1, 1, 2)));
        artifacts.forEach(id -> kinds.put(
                id, one("plain", "plain", "weapon", "food", "treasure", "light", "light", "clothing", "container")));
        kinds.put("r0.s", one("plain", "container", "container", "surface", "seat"));
        monsters.forEach(id -> kinds.put(id, one("monster", "monster", "boxer")));
        for (int portal = 0; portal < rooms.size() - dice.below(2); portal++) {
            portals.add("p" + portal);
            kinds.put("p" + portal, one("way", "way", "door"));
        }
    }

    static String yaml(long seed) {
        return new RandomWorld(seed).write();
    }

    private String write() {
        return String.join(
                "\n",
                "format: 2\nid: random\ntitle: Random\nstrength: 3\nflags: [f, g]\nscores: {s: 1}",
                "counters: {c: {max: 2}}\nsecrets: {w: [red, blue]}",
                section("rooms", rooms, this::room),
                section("portals", portals, this::portal),
                section("artifacts", artifacts, this::artifact),
                section("creatures", monsters, this::monster),
                section("triggers", ids("t", dice.below(3)), id -> trigger()),
                maybe(10, "instead: [" + rule() + "]"),
                maybe(15, "actions: [" + action("verbs: sing") + "]"));
    }

    private String room(String id) {
        boolean isLast = id.equals(rooms.get(rooms.size() - 1));
        String win = "{verbs: bow, message: x, effects: [win: x], when: "
                + map(condition(), maybe(40, "any: [" + map(condition()) + "]")) + "}";
        return map(
                "name: Room, description: x",
                maybe(20, "dark: " + one("true", "true", "{has: " + one(artifacts) + "}", "{flag: f}")),
                maybe(8, "instead: [" + rule() + "]"),
                "actions: [" + join(maybe(35, action("verbs: hum")), isLast ? win : "") + "]",
                id.equals("r0") ? "scenery: {s: " + map(thing("r0.s"), holder("r0.s")) + "}" : "");
    }

    private String portal(String id) {
        int from = portals.indexOf(id);
        return map(
                        thing(id),
                        "from: r" + from + ", to: r" + (from + 1) % rooms.size(),
                        "direction: " + (from % 2 == 0 ? "north" : "east") + ", back: "
                                + (from % 2 == 0 ? "south" : "west"),
                        is(id, "door") ? "door: " + lock() : "",
                        monsters.isEmpty() ? "" : maybe(25, "guard: " + one(monsters)),
                        maybe(20, "when: " + map(condition())))
                .replaceFirst(dice.chance(15) ? "back: \\w+" : "^$", "one-way: true");
    }

    private String artifact(String id) {
        List<String> homes = new ArrayList<>(rooms);
        homes.addAll(List.of("player", "player", "nowhere", "[" + String.join(", ", rooms) + "]"));
        homes.addAll(monsters);
        holders().stream().filter(holder -> holder.compareTo(id) > 0).forEach(homes::add);
        String home = one(homes);
        String kind = switch (kinds.get(id)) {
            case "weapon", "food" -> "class: " + kinds.get(id) + ", strength: 2";
            case "treasure" -> "class: treasure, points: 1";
            case "light" -> "light: " + one("lit", "unlit");
            case "clothing" -> "clothing: " + (home.equals("player") ? "worn" : "unworn");
            default -> holder(id);
        };
        return map(thing(id), kind, "in: " + home, maybe(5, "spent: {when: {flag: g}}"));
    }

    private String monster(String id) {
        return map(
                thing(id),
                "strength: " + (1 + dice.below(2)) + ", damage: " + dice.below(3) + ", in: "
                        + one(one(rooms), one(rooms), one(rooms), "nowhere"),
                maybe(25, "attack: " + one("50", "100")),
                maybe(15, "wander: 50"),
                maybe(15, "pursue: " + one("50", "100")),
                maybe(20, "steal: " + one("50", "100")),
                maybe(15, "lured-by: " + one(artifacts)),
                id.equals("m1") ? maybe(50, "rivals: m0") : "",
                maybe(25, "topics: [" + script("about: news", true) + "]"),
                maybe(25, "orders: [" + script("verbs: dance", true) + "]"),
                is(id, "boxer")
                        ? "blows: {jab: "
                                + map(
                                        "warning: x, damage: 2, answers: [{verbs: duck, message: x, effects: ["
                                                + effect() + "]}]",
                                        maybe(30, "effects: [" + effect() + "]"))
                                + "}"
                        : "");
    }

    private String thing(String id) {
        return join(
                "description: x",
                maybe(8, "hidden: true"),
                maybe(6, "instead: [" + rule() + "]"),
                maybe(
                        id.startsWith("p") ? 10 : 50,
                        "actions: [" + join(action("verbs: " + one(VERBS)), maybe(30, action("verbs: " + one(VERBS))))
                                + "]"));
    }

    private String holder(String id) {
        return switch (kinds.get(id)) {
            case "container" -> "container: " + lock();
            case "surface" -> "surface: true";
            case "seat" -> "seat: in";
            default -> "";
        };
    }

    private String lock() {
        return join(one("open", "shut", "locked"), maybe(70, "key: " + one(artifacts)));
    }

    private String action(String verbs) {
        boolean takesWords = verbs.matches(".*(hum|sing|poke)") && dice.chance(15);
        return script(
                join(
                        verbs,
                        takesWords
                                ? "words: \"{w}\""
                                : verbs.matches(".*(hum|sing)") ? "" : maybe(30, "tool: " + one(artifacts))),
                true);
    }

    private String rule() {
        return script(dice.chance(85) ? "of: " + one(CAUGHT) : "except: [go, look]", false);
    }

    private String trigger() {
        return map(
                one("", "enter: " + one(rooms), "after: " + (1 + dice.below(3))),
                "when: " + map(condition(), maybe(10, "chance: 50")),
                "effects: [" + join(effect(), maybe(30, effect())) + "]",
                maybe(30, "repeat: true"));
    }

    private String script(String command, boolean mayExplain) {
        boolean isConditional = dice.chance(mayExplain ? 40 : 80);
        return map(
                command,
                "message: x",
                isConditional ? "when: " + map(condition(), maybe(10, "chance: 50")) : "",
                isConditional && mayExplain ? maybe(30, "otherwise: x") : "",
                maybe(
                        mayExplain ? 85 : 50,
                        join("effects: [" + join(effect(), maybe(50, effect())) + "]", maybe(40, "repeat: true"))));
    }

    private String condition() {
        List<String> all = new ArrayList<>(List.of(
                "flag: f",
                "flag: f",
                "flag: g",
                "has: " + one(artifacts),
                "has: " + one(artifacts),
                "in: " + one(rooms),
                "visited: " + one(rooms),
                "lit: here",
                "scored: s",
                "secret: {w: red}",
                "wielding: " + one(artifacts),
                "count: {c: " + one("1", "2", "{min: 1}", "{max: 1}") + "}",
                "hidden: " + one(artifacts),
                "at: {" + one(artifacts) + ": " + one(one(places()), one(places()), "here", "nowhere") + "}"));
        each(List.of("door", "container"), id -> one("open: ", "locked: ") + id, all);
        each(List.of("light"), id -> "lit: " + id, all);
        each(List.of("clothing"), id -> "worn: " + id, all);
        each(List.of("seat"), id -> "seated: " + id, all);
        each(List.of("monster", "boxer"), id -> one("overcome: ", "killed: ", "pacified: ", "provoked: ") + id, all);
        each(List.of("monster", "boxer"), id -> "at: {" + id + ": " + one(one(rooms), "here") + "}", all);
        each(List.of("boxer"), id -> "threat: " + id + ".jab", all);
        int form = dice.below(10);
        return form < 2
                ? "not: " + map(one(all))
                : form == 2 ? "not: {any: [" + join(map(one(all)), map(one(all))) + "]}" : one(all);
    }

    private String effect() {
        String artifact = one(artifacts);
        List<String> all = new ArrayList<>(List.of(
                "set: f",
                "set: f",
                "set: g",
                "clear: f",
                "score: s",
                "add: {c: " + one("1", "1", "-1") + "}",
                "set: {c: " + dice.below(3) + "}",
                "destroy: " + artifact,
                "move: {player: " + one(rooms) + "}",
                "move: {" + artifact + ": " + one(one(places()), "here", "player") + "}",
                one("reveal: ", "reveal: ", "hide: ") + one(List.copyOf(kinds.keySet())),
                one("strength: -1", "strength: -2", "lose: x", "win: x", "decorate: x", "describe: {r0: x}")));
        artifacts.stream()
                .filter(other -> !other.equals(artifact))
                .limit(1)
                .forEach(other -> all.add("transform: {" + artifact + ": " + other + "}"));
        each(List.of("door", "container"), id -> one("open: ", "shut: ", "lock: ", "unlock: ") + id, all);
        each(List.of("container", "monster"), id -> "spill: " + id, all);
        each(List.of("light"), id -> one("light: ", "extinguish: ") + id, all);
        each(List.of("clothing"), id -> one("wear: ", "remove: ") + id, all);
        each(List.of("monster", "boxer"), id -> one("pacify: ", "provoke: ", "calm: ", "kill: ", "foil: ") + id, all);
        each(
                List.of("monster", "boxer"),
                id -> one("wound: {" + id + ": 1}", "move: {" + id + ": " + one(rooms) + "}"),
                all);
        return map(one(all));
    }

    private void each(List<String> ofKinds, UnaryOperator<String> piece, List<String> into) {
        kinds.keySet().stream()
                .filter(id -> ofKinds.contains(kinds.get(id)))
                .map(piece)
                .forEach(into::add);
    }

    private List<String> holders() {
        return kinds.keySet().stream()
                .filter(id -> is(id, "container") || is(id, "surface"))
                .toList();
    }

    private List<String> places() {
        return Stream.of(rooms, holders(), monsters).flatMap(List::stream).toList();
    }

    private boolean is(String id, String kind) {
        return kinds.get(id).equals(kind);
    }

    private String maybe(int percent, String piece) {
        return dice.chance(percent) ? piece : "";
    }

    private String one(String... choices) {
        return one(List.of(choices));
    }

    private String one(List<String> choices) {
        return dice.pick(choices);
    }

    private static String section(String name, List<String> ids, UnaryOperator<String> entry) {
        return ids.isEmpty()
                ? ""
                : name + ":"
                        + ids.stream()
                                .map(id -> "\n  " + id + ": " + entry.apply(id))
                                .collect(Collectors.joining());
    }

    private static String map(String... pairs) {
        return "{" + join(pairs) + "}";
    }

    private static String join(String... pieces) {
        return Stream.of(pieces).filter(piece -> !piece.isEmpty()).collect(Collectors.joining(", "));
    }

    private static List<String> ids(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(number -> prefix + number).toList();
    }
}
