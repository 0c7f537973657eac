package wordgames.dragon.world.yaml;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A value in a YAML file, with the key that it stands under. Asking for the wrong type records a mistake and yields a
 * harmless stand-in, so that reading goes on and finds the other mistakes too.
 */
public final class Value {
    private static final String TOP = "";

    /** A comment that reads as the rest of a name: "#9", "# 9" or "#hashtag". */
    private static final Pattern CUT_WORD = Pattern.compile("#(?:[^ #]| \\d)");

    private static final Pattern FINISHED = Pattern.compile("[.!?\u2026][\"'’”)]*$");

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

    public boolean hasAnyKey(List<String> keys) {
        return isMapping() && entries().stream().anyMatch(entry -> keys.contains(entry.key));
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
        if (!isPresent() && !rejectsNull()) {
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

    /** A name or a phrase for the player to read, from which a "#" may have cut a part. */
    public String label() {
        if (node instanceof Node.Scalar scalar
                && CUT_WORD.matcher(scalar.comment()).lookingAt()) {
            cutByComment(scalar);
        }
        return text();
    }

    public String labelOr(String usual) {
        return isPresent() ? label() : usual;
    }

    /** Sentences for the player to read. A comment after them is taken as meant only if the last is finished. */
    public String sentences() {
        if (node instanceof Node.Scalar scalar
                && !scalar.comment().isEmpty()
                && !FINISHED.matcher(scalar.text()).find()) {
            cutByComment(scalar);
        }
        return label();
    }

    private void cutByComment(Node.Scalar scalar) {
        mistake("YAML takes \"" + scalar.comment()
                + "\" for a comment and leaves it out; if it is one, put two spaces before it," + " and if not, "
                + SyntaxAdvice.QUOTE_IT);
    }

    /** Whether it is a list that was more likely meant as text in square brackets. */
    public boolean isBracketedText() {
        return node instanceof Node.Sequence list
                && list.bracketed()
                && list.items().stream().allMatch(item -> item instanceof Node.Scalar scalar && scalar.bare());
    }

    /** Whether it is written as "null" or "~" where something is needed, which is then recorded as a mistake. */
    boolean rejectsNull() {
        if (node instanceof Node.Blank blank && !blank.written().isEmpty()) {
            mistake("YAML takes " + blank.written() + " for nothing at all, and " + name()
                    + " needs a value; put quotes around it if it is text.");
            return true;
        }
        return false;
    }

    public String textOr(String usual) {
        return isPresent() ? text() : usual;
    }

    /** The number, or {@code usual} if there is none. */
    public long number(long least, long most, long usual) {
        if (!isPresent()) {
            return usual;
        }
        OptionalLong number = node instanceof Node.Scalar scalar ? WholeNumbers.parse(scalar) : OptionalLong.empty();
        if (number.isPresent() && least <= number.getAsLong() && number.getAsLong() <= most) {
            return number.getAsLong();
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
            Value value = new Value(key, item.line(), item, mistakes);
            if (!value.rejectsNull() && value.isPresent()) {
                items.add(value);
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
            Value entry = new Value(keyOf(name), name.line(), nodes.next(), mistakes);
            Value earlier = entries.putIfAbsent(entry.key, entry);
            if (earlier != null) {
                entry.mistake("duplicate \"" + entry.key + "\", first seen on line " + earlier.line
                        + "; rename or remove one.");
            }
        }
        return List.copyOf(entries.values());
    }

    private String keyOf(Node name) {
        String text = name instanceof Node.Blank blank
                ? blank.written()
                : new Value("a key", name.line(), name, mistakes).text();
        if (!text.isEmpty() && Character.isSpaceChar(text.charAt(0))) {
            throw mistakes.fatal(name.line(), SyntaxAdvice.ODD_SPACE);
        }
        return text;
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
