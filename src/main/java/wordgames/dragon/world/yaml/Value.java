package wordgames.dragon.world.yaml;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A value in a YAML file, with the key that it stands under. Asking for the wrong type records a mistake and yields a
 * harmless stand-in, so that reading goes on and finds the other mistakes too.
 */
public final class Value {
    private static final String TOP = "";

    private final String key;
    private final int line;
    private final Node node;
    private final Mistakes mistakes;

    private Value(String key, int line, Node node, Mistakes mistakes) {
        this.key = key;
        this.line = line;
        this.node = node;
        this.mistakes = mistakes;
    }

    public static Value parse(String text, Mistakes mistakes) {
        Node root = TreeBuilder.parse(text, mistakes);
        return new Value(TOP, root.line(), root, mistakes);
    }

    public String key() {
        return key;
    }

    /** What to call it in a message. */
    String name() {
        return key.equals(TOP) ? "the file" : "\"" + key + "\"";
    }

    public int line() {
        return line;
    }

    public boolean isPresent() {
        return !(node instanceof Node.Blank);
    }

    public boolean isText() {
        return node instanceof Node.Scalar;
    }

    public boolean isMapping() {
        return node instanceof Node.Pairs;
    }

    /** A mapping that holds this value under one key, for entries that have a short form. */
    public Value under(String only) {
        return new Value(key, line, new Node.Pairs(line, List.of(new Node.Scalar(line, only), node)), mistakes);
    }

    public void mistake(String text) {
        mistakes.add(line, text);
    }

    /** The key itself as a value, for entries such as {@code egg: ruby} where both sides are ids. */
    public Value keyAsValue() {
        return new Value(key, line, new Node.Scalar(line, key), mistakes);
    }

    /** The same entry, with other text in it. */
    public Value reading(String text) {
        return new Value(key, line, new Node.Scalar(line, text), mistakes);
    }

    /** Itself, after recording a mistake if it is blank. */
    public Value required() {
        if (!isPresent()) {
            mistake(name() + " has nothing after it; add a value.");
        }
        return this;
    }

    Value blank(String absentKey) {
        return new Value(absentKey, line, new Node.Blank(line), mistakes);
    }

    /** The text, or empty if there is none. */
    public String text() {
        if (node instanceof Node.Scalar scalar) {
            return scalar.text();
        }
        expected("text; put quotes around it if it holds a colon or brackets");
        return "";
    }

    public String textOr(String usual) {
        return isPresent() ? text() : usual;
    }

    /** The number, or {@code usual} if there is none. */
    public long number(long least, long most, long usual) {
        if (!isPresent()) {
            return usual;
        }
        try {
            long number = Long.parseLong(node instanceof Node.Scalar scalar ? scalar.text() : "");
            if (least <= number && number <= most) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // Reported below, like a number out of range.
        }
        expected("a whole number from " + least + " to " + most);
        return usual;
    }

    public int integer(int least, int most, int usual) {
        return (int) number(least, most, usual);
    }

    public boolean isTrue() {
        String word = node instanceof Node.Scalar scalar ? scalar.text().toLowerCase(Locale.ROOT) : "";
        if (!word.equals("true") && !word.equals("false")) {
            expected("true or false");
        }
        return word.equals("true");
    }

    /** The constant that the text names, if there is any text. */
    public <E extends Enum<E>> Optional<E> choice(Class<E> choices) {
        String word = text();
        if (word.isEmpty()) {
            return Optional.empty();
        }
        for (E choice : choices.getEnumConstants()) {
            if (choice.name().equalsIgnoreCase(word)) {
                return Optional.of(choice);
            }
        }
        List<String> known = Stream.of(choices.getEnumConstants())
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        mistake("\"" + key + "\" cannot be \"" + word + "\"; " + Mistakes.likelyFix(word, known, "remove it"));
        return Optional.empty();
    }

    /** The items of a list; a single value is a list of one. */
    public List<Value> items() {
        if (!(node instanceof Node.Sequence sequence)) {
            return isPresent() ? List.of(this) : List.of();
        }
        List<Value> items = new ArrayList<>();
        for (Node item : sequence.items()) {
            if (!(item instanceof Node.Blank)) {
                items.add(new Value(key, item.line(), item, mistakes));
            }
        }
        return items;
    }

    public List<String> texts() {
        return items().stream().map(Value::text).toList();
    }

    /** The entries of a mapping, in the file's order. */
    public List<Value> entries() {
        if (!(node instanceof Node.Pairs pairs)) {
            expected("\"key: value\" entries, indented beneath it");
            return List.of();
        }
        Map<String, Value> entries = new LinkedHashMap<>();
        for (Iterator<Node> nodes = pairs.keysAndValues().iterator(); nodes.hasNext(); ) {
            Node name = nodes.next();
            Value entry = new Value(
                    new Value("a key", name.line(), name, mistakes).text(), name.line(), nodes.next(), mistakes);
            Value earlier = entries.putIfAbsent(entry.key, entry);
            if (earlier != null) {
                entry.mistake("duplicate \"" + entry.key + "\", first seen on line " + earlier.line
                        + "; rename or remove one.");
            }
        }
        return List.copyOf(entries.values());
    }

    /** The entries of a mapping whose keys must be among {@code known}. */
    public Fields fields(List<String> known) {
        return new Fields(this, known);
    }

    private void expected(String what) {
        if (isPresent()) {
            String found = node instanceof Node.Scalar scalar
                    ? "\"" + scalar.text() + "\""
                    : node instanceof Node.Pairs ? "a mapping" : "a list";
            mistake("\"" + key + "\" is " + found + " but must be " + what + ".");
        }
    }
}
