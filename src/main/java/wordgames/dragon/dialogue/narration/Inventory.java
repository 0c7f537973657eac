package wordgames.dragon.dialogue.narration;

import static wordgames.dragon.dialogue.narration.Passage.prose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.ThingId;

/** Tells what the player carries: one thing a line, or in groups when that would fill the window. */
record Inventory(Scene scene) {
    private static final int MOST_LINES = 12;
    private static final List<String> OWN_GROUPS = List.of("Clothes", "Weapons", "Food", "Treasures", "Keys", "Tools");
    private static final String THE_REST = "Other things";

    List<Passage> tell() {
        List<ThingId> carried = scene.contents(ThingId.PLAYER);
        if (carried.isEmpty()) {
            return List.of(prose("You are carrying nothing."));
        }
        Stream<String> lines = carried.size() > MOST_LINES
                ? inGroups(carried)
                : carried.stream().map(this::entry);
        return Stream.concat(Stream.of("You are carrying:"), lines.map(line -> "  " + line))
                .map(Passage::prose)
                .toList();
    }

    /** The author's groups come after the game's own, and before whatever fits in none. */
    private Stream<String> inGroups(List<ThingId> carried) {
        Set<ThingId> keys = scene.world().things().stream()
                .flatMap(thing -> thing.lock().map(Lock::key).stream())
                .collect(Collectors.toSet());
        Map<String, List<String>> groups = new LinkedHashMap<>();
        OWN_GROUPS.forEach(heading -> groups.put(heading, new ArrayList<>()));
        for (ThingId thing : carried) {
            groups.computeIfAbsent(headingOf(scene.world().artifact(thing), keys), heading -> new ArrayList<>())
                    .add(entry(thing));
        }
        return groups.entrySet().stream()
                .filter(group -> !group.getValue().isEmpty())
                .sorted(Comparator.comparing(group -> group.getKey().equals(THE_REST)))
                .map(group -> group.getKey() + ": " + English.all(group.getValue()) + ".");
    }

    private static String headingOf(Artifact artifact, Set<ThingId> keys) {
        if (!artifact.group().isEmpty()) {
            return English.capitalized(artifact.group());
        } else if (artifact.clothing().isPresent()) {
            return "Clothes";
        } else if (artifact.force() > 0) {
            return "Weapons";
        } else if (artifact.nourishment() > 0) {
            return "Food";
        } else if (artifact.points() > 0) {
            return "Treasures";
        } else if (keys.contains(artifact.id())) {
            return "Keys";
        }
        return artifact.kind() instanceof Artifact.Tool || artifact.light().isPresent() ? "Tools" : THE_REST;
    }

    private String entry(ThingId thing) {
        GameState state = scene.state();
        List<String> inside = scene.contents(thing).stream().map(this::entry).toList();
        return scene.noun(thing).indefinite()
                + (state.is(thing, Mark.WIELDED) ? " (wielded)" : "")
                + (state.is(thing, Mark.WORN) ? " (worn)" : "")
                + (state.is(thing, Mark.LIT) ? " (lit)" : "")
                + (state.is(thing, Mark.SHUT) ? " (shut)" : "")
                + (inside.isEmpty() ? "" : " (holding " + English.all(inside) + ")");
    }
}
