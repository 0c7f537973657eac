package wordgames.dragon.world.yaml;

import java.util.List;

/** A piece of a YAML document. Every scalar stays text until its reader says what it should be. */
sealed interface Node {
    int line();

    /** A key that is absent, or has nothing but empty quotes or brackets after its colon. */
    record Blank(int line) implements Node {}

    record Scalar(int line, String text) implements Node {}

    record Sequence(int line, List<Node> items) implements Node {}

    /** Keys and values by turns, in the file's order and with any duplicates kept. */
    record Pairs(int line, List<Node> keysAndValues) implements Node {}
}
