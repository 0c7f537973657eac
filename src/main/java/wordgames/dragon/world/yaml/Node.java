package wordgames.dragon.world.yaml;

import java.util.List;

/** A piece of a YAML document. Every scalar stays text until its reader says what it should be. */
sealed interface Node {
    int line();

    /**
     * A key that is absent, or has nothing but empty quotes or brackets after its colon.
     *
     * @param written "null" or "~" if the file says so, and otherwise empty
     */
    record Blank(int line, String written) implements Node {
        Blank(int line) {
            this(line, "");
        }
    }

    /**
     * Text, which may yet be read as a number or a switch.
     *
     * @param bare whether it has no quotes around it
     * @param comment from the "#" on, if just one space parts that from bare text; otherwise empty
     */
    record Scalar(int line, String text, boolean bare, String comment) implements Node {
        Scalar(int line, String text) {
            this(line, text, true, "");
        }
    }

    /** A list, written in square brackets or else with dashes. */
    record Sequence(int line, List<Node> items, boolean bracketed) implements Node {}

    /** Keys and values by turns, in the file's order and with any duplicates kept. */
    record Pairs(int line, List<Node> keysAndValues) implements Node {}
}
