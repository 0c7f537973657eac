package wordgames.dragon.world.file;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.world.Counter;
import wordgames.dragon.world.Rewards;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;

/** The flags, counters, secrets and scores that a world declares, and the checked way to refer to one. */
final class Variables {
    private final Set<String> flags = new LinkedHashSet<>();
    private final Map<String, Counter> counters = new LinkedHashMap<>();
    private final Map<String, Rewards.Puzzle> puzzles = new LinkedHashMap<>();
    private final SecretTable secrets = new SecretTable();

    Variables(Fields top) {
        top.get("flags").items().forEach(flag -> flags.add(Symbols.checkedId(flag)));
        top.get("scores").entries().forEach(this::declarePuzzle);
        top.get("counters").entries().forEach(this::declareCounter);
        top.get("secrets").entries().forEach(secret -> secrets.declare(secret, counters.keySet()));
    }

    private void declarePuzzle(Value entry) {
        String id = Symbols.checkedId(entry.keyAsValue());
        Fields fields = (entry.isMapping() ? entry : entry.under("points")).fields(Section.SCORE.keys());
        Value points = entry.isMapping() ? fields.required("points") : entry;
        puzzles.put(
                id,
                new Rewards.Puzzle(
                        points.integer(0, WorldReader.LARGEST, 0),
                        fields.get("for").labelOr(id.replace('-', ' '))));
    }

    private void declareCounter(Value entry) {
        String name = Symbols.checkedId(entry.keyAsValue());
        Fields fields = entry.fields(Section.COUNTER.keys());
        int max = fields.required("max").integer(1, WorldReader.LARGEST, WorldReader.LARGEST);
        counters.put(name, new Counter(name, fields.get("start").integer(0, max, 0), max));
    }

    List<String> flags() {
        return List.copyOf(flags);
    }

    Map<String, Counter> counters() {
        return counters;
    }

    Map<String, Rewards.Puzzle> puzzles() {
        return Collections.unmodifiableMap(puzzles);
    }

    SecretTable secrets() {
        return secrets;
    }

    String flag(String name, Value at) {
        return declared(name, at, flags, "flag");
    }

    String puzzle(String name, Value at) {
        return declared(name, at, puzzles.keySet(), "score");
    }

    Optional<Counter> counter(String name, Value at) {
        return Optional.ofNullable(counters.get(declared(name, at, counters.keySet(), "counter")));
    }

    static String declared(String name, Value at, Set<String> known, String noun) {
        if (!name.isEmpty() && !known.contains(name)) {
            at.mistake("there is no " + noun + " \"" + name + "\"; "
                    + Mistakes.likelyFix(name, known, "add it to \"" + noun + "s\""));
        }
        return name;
    }
}
