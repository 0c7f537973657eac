package wordgames.dragon.planner;

import java.util.List;
import wordgames.dragon.dialogue.Walkthrough;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldReader;

/** Small worlds for the planner's tests: a porch and a hall to its north, and whatever a test adds. */
final class Puzzles {
    private Puzzles() {}

    /** @param hall more keys of the hall, and then any other sections */
    static Playthrough with(String hall) {
        return new Playthrough(world(hall), 1);
    }

    static World world(String hall) {
        return WorldReader.read("""
                format: 2
                id: puzzle
                title: Puzzle
                flags: [done, spoilt]
                portals:
                  arch: {from: porch, direction: north, to: hall, description: an arch}
                rooms:
                  porch: {name: Porch, description: Cold.}
                  hall:
                    name: Hall
                    description: Warm.
                """ + hall, "puzzle", "puzzle");
    }

    static List<String> lines(Playthrough game, List<Hint> moves) {
        return new Walkthrough(game.rules).linesOf(moves);
    }
}
