package wordgames.dragon.dialogue.narration;

import static wordgames.dragon.dialogue.narration.Passage.prose;

import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.ThingId;

/** Tells what the player carries: one thing a line, or by class when that would fill the window. */
record Inventory(Scene scene) {
    private static final int MOST_LINES = 12;

    List<Passage> tell() {
        List<ThingId> carried = scene.contents(ThingId.PLAYER);
        if (carried.isEmpty()) {
            return List.of(prose("You are carrying nothing."));
        }
        Stream<String> lines = carried.size() > MOST_LINES
                ? byClass(carried)
                : carried.stream().map(this::entry);
        return Stream.concat(Stream.of("You are carrying:"), lines.map(line -> "  " + line))
                .map(Passage::prose)
                .toList();
    }

    private Stream<String> byClass(List<ThingId> carried) {
        return Stream.of("Weapons", "Food", "Treasures", "Other things").flatMap(heading -> {
            List<String> entries = carried.stream()
                    .filter(thing -> headingOf(scene.world().artifact(thing)).equals(heading))
                    .map(this::entry)
                    .toList();
            return entries.isEmpty() ? Stream.empty() : Stream.of(heading + ": " + English.all(entries) + ".");
        });
    }

    private static String headingOf(Artifact artifact) {
        if (artifact.force() > 0) {
            return "Weapons";
        } else if (artifact.nourishment() > 0) {
            return "Food";
        }
        return artifact.points() > 0 ? "Treasures" : "Other things";
    }

    private String entry(ThingId thing) {
        GameState state = scene.state();
        List<String> inside = scene.contents(thing).stream().map(this::entry).toList();
        return scene.noun(thing).indefinite()
                + (state.is(thing, Mark.WIELDED) ? " (wielded)" : "")
                + (state.is(thing, Mark.LIT) ? " (lit)" : "")
                + (state.is(thing, Mark.SHUT) ? " (shut)" : "")
                + (inside.isEmpty() ? "" : " (holding " + English.all(inside) + ")");
    }
}
