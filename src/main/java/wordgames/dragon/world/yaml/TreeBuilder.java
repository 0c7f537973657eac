package wordgames.dragon.world.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds nodes from the parser's events, because the library's own composer cannot limit nesting. */
final class TreeBuilder {
    private static final int MAX_DEPTH = 50;
    private static final int MAX_VALUES = 1_000_000;
    /** An anchor with a capital or punctuation in it, or one after which the text starts in mid-sentence. */
    private static final Pattern READS_AS_A_WORD = Pattern.compile("\\p{Lu}|\\S*[^\\w\\s-]|\\S+ \\p{Ll}.*[.!?]$");

    private static final Pattern YAML_TAG = Pattern.compile("tag:yaml.org,2002:(str|int|float|bool|null|seq|map)");

    /** A node with an anchor, and how many values an alias to it stands for. */
    private record Anchored(Node node, int values) {}

    private final Iterator<Event> events;
    private final Mistakes mistakes;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int values;
    private int lastLine = 1;

    /** The line of each anchor that reads as a word of the text after it, and that no alias has used yet. */
    private final Map<String, Integer> unusedAnchors = new HashMap<>();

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
        TreeBuilder builder = new TreeBuilder(text, mistakes);
        try {
            return builder.document();
        } catch (YamlEngineException e) {
            throw new SyntaxAdvice(text, mistakes).on(e);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new SyntaxAdvice(text, mistakes).onBadEscape(builder.lastLine);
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
        unusedAnchors.forEach((name, line) -> lostWord("&" + name, "an anchor", line));
        return root;
    }

    private Node node(NodeEvent event, int depth) {
        int line = lineOf(event.getStartMark());
        lastLine = line;
        if (event instanceof AliasEvent alias) {
            return aliased(alias.getAlias().getValue(), line);
        }
        int before = values;
        count(1, line);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, line)
                : collection((CollectionStartEvent) event, line, depth);
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), new Anchored(node, values - before)));
        return node;
    }

    private Node scalar(ScalarEvent scalar, int line) {
        checkTag(scalar.getTag(), line);
        String text = scalar.getValue().strip();
        if (!scalar.isPlain()) {
            return text.isEmpty() ? new Node.Blank(line) : new Node.Scalar(line, text, false, "");
        }
        scalar.getAnchor()
                .filter(anchor ->
                        READS_AS_A_WORD.matcher(anchor.getValue() + " " + text).lookingAt())
                .ifPresent(anchor -> unusedAnchors.put(anchor.getValue(), line));
        return text.isEmpty() || (scalar.getTag().isEmpty() && (text.equals("null") || text.equals("~")))
                ? new Node.Blank(line, text)
                : new Node.Scalar(
                        line,
                        text,
                        scalar.getTag().isEmpty(),
                        commentAt(scalar.getEndMark().orElseThrow()));
    }

    /** YAML's own tags, such as !!str, do no harm. Any other was meant as a word. */
    private void checkTag(Optional<String> tag, int line) {
        if (tag.isPresent() && !YAML_TAG.matcher(tag.get()).matches()) {
            lostWord(tag.get().replace("tag:yaml.org,2002:", "!!"), "a tag", line);
        }
    }

    private void lostWord(String word, String takenFor, int line) {
        mistakes.add(
                line,
                "YAML takes \"" + word + "\" for " + takenFor + " and leaves it out; remove it, or "
                        + SyntaxAdvice.QUOTE_IT);
    }

    private static String commentAt(Mark end) {
        int[] file = end.getBuffer();
        int start = end.getPointer() + 1;
        if (start >= file.length || file[start - 1] != ' ' || file[start] != '#') {
            return "";
        }
        int stop = start;
        while (stop < file.length && file[stop] != '\n' && file[stop] != 0) {
            stop++;
        }
        return new String(file, start, stop - start).strip();
    }

    private Node collection(CollectionStartEvent start, int line, int depth) {
        if (depth > MAX_DEPTH) {
            throw mistakes.fatal(line, "values are nested past the limit of " + MAX_DEPTH + "; flatten them.");
        }
        checkTag(start.getTag(), line);
        List<Node> children = new ArrayList<>();
        for (Event event = events.next(); !(event instanceof CollectionEndEvent); event = events.next()) {
            children.add(node((NodeEvent) event, depth + 1));
        }
        if (children.isEmpty()) {
            return new Node.Blank(line);
        }
        return start instanceof SequenceStartEvent
                ? new Node.Sequence(line, children, start.isFlow())
                : new Node.Pairs(line, children);
    }

    private Node aliased(String name, int line) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw mistakes.fatal(
                    line,
                    "the alias *" + name + " has no anchor; write &" + name
                            + " before a value above it. If it is text, " + SyntaxAdvice.QUOTE_IT);
        }
        unusedAnchors.remove(name);
        count(anchored.values(), line);
        return anchored.node();
    }

    private void count(int more, int line) {
        values += more;
        if (values > MAX_VALUES) {
            throw mistakes.fatal(line, "the file passes the limit of a million values, aliases included; use fewer.");
        }
    }

    static int lineOf(Optional<Mark> mark) {
        return mark.map(at -> at.getLine() + 1).orElse(1);
    }
}
