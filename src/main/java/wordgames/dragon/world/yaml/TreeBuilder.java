package wordgames.dragon.world.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;

/** Builds nodes from the parser's events, because the library's own composer cannot limit nesting. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 50;
    private static final int MAX_VALUES = 1_000_000;

    /** A node with an anchor, and how many values an alias to it stands for. */
    private record Anchored(Node node, int values) {}

    private final Iterator<Event> events;
    private final Mistakes mistakes;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;

    private TreeBuilder(String text, Mistakes mistakes) {
        // With a smaller buffer the scanner copies a long scalar once for every refill.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        this.events = new Parse(settings).parseString(text).iterator();
        this.mistakes = mistakes;
    }

    static Node parse(String text, Mistakes mistakes) {
        try {
            return new TreeBuilder(text, mistakes).document();
        } catch (MarkedYamlEngineException e) {
            throw mistakes.fatal(
                    lineOf(e.getProblemMark()),
                    "this is not valid YAML (" + e.getProblem()
                            + "); indent with spaces, and put quotes around text that holds a colon or starts with punctuation.");
        } catch (ReaderException e) {
            long line = 1
                    + text.codePoints()
                            .limit(e.getPosition())
                            .filter(c -> c == '\n')
                            .count();
            throw mistakes.fatal((int) line, "there is a character that is not text; save the file as plain UTF-8.");
        }
    }

    private Node document() {
        Node root = new Node.Blank(1);
        while (events.hasNext()) {
            if (events.next() instanceof NodeEvent event) {
                Node next = node(event, 1);
                if (root instanceof Node.Blank) {
                    root = next;
                } else if (!(next instanceof Node.Blank)) {
                    throw mistakes.fatal(next.line(), "a second document starts here; remove the --- above it.");
                }
            }
        }
        return root;
    }

    private Node node(NodeEvent event, int depth) {
        int line = lineOf(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            return aliased(alias.getAlias().getValue(), line);
        }
        int before = values;
        count(1, line);
        Node node = event instanceof ScalarEvent scalar ? scalar(scalar, line) : collection(event, line, depth);
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, values - before)));
        return node;
    }

    private static Node scalar(ScalarEvent scalar, int line) {
        return scalar.getValue().isBlank()
                ? new Node.Blank(line)
                : new Node.Scalar(line, scalar.getValue().strip());
    }

    private Node collection(Event start, int line, int depth) {
        if (depth > MAX_DEPTH) {
            throw mistakes.fatal(line, "values are nested past the limit of " + MAX_DEPTH + "; flatten them.");
        }
        List<Node> children = new ArrayList<>();
        for (Event event = events.next(); !(event instanceof CollectionEndEvent); event = events.next()) {
            children.add(node((NodeEvent) event, depth + 1));
        }
        if (children.isEmpty()) {
            return new Node.Blank(line);
        }
        return start instanceof SequenceStartEvent ? new Node.Sequence(line, children) : new Node.Pairs(line, children);
    }

    private Node aliased(String name, int line) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw mistakes.fatal(
                    line, "the alias *" + name + " has no anchor; write &" + name + " before a value above it.");
        }
        count(anchored.values(), line);
        return anchored.node();
    }

    private void count(int more, int line) {
        values += more;
        if (values > MAX_VALUES) {
            throw mistakes.fatal(line, "the file passes the limit of a million values, aliases included; use fewer.");
        }
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(1);
    }
}
