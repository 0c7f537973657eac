package wordgames.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;

/**
 * Reads a grammar table.
 *
 * <pre>{@code
 * # A comment. An indented line continues the one above.
 * $into = in|into|inside
 * put|place <thing> [down] $into <box> ; fill <box> with <thing>  -> put : Puts a thing away
 * }</pre>
 *
 * <p>{@code |} parts single words and {@code ;} whole phrases. {@code ( )} groups, {@code [ ]} may be left out,
 * {@code < >} is a slot, and {@code $name} stands for a phrase defined above it. The meaning follows the arrow, and any
 * help follows the colon. A backslash makes one of these signs a word.
 */
final class Notation {
    private static final java.util.regex.Pattern SYMBOL =
            java.util.regex.Pattern.compile("\\\\.|[()\\[\\]|;]|[^()\\[\\]|;\\s]+");
    private static final List<String> CLOSERS = List.of(";", ")", "]", "");

    private final List<GrammarLine> rules = new ArrayList<>();
    private final Map<String, Pattern> definitions = new HashMap<>();
    private String source = "";
    private List<MatchResult> symbols = List.of();
    private int current;

    Grammar read(String table) {
        table.replaceAll("\\R[ \\t]+", " ")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.equals("#") && !line.startsWith("# "))
                .forEach(this::line);
        return new Grammar(rules, definitions);
    }

    private void line(String line) {
        int arrow = line.indexOf(" -> ");
        int equals = line.indexOf(" = ");
        if (arrow >= 0) {
            String[] right = line.substring(arrow + " -> ".length()).split(" : ", 2);
            scan(line.substring(0, arrow));
            rules(right[0].strip(), right.length > 1 ? right[1].strip() : "");
        } else if (line.startsWith("$") && equals >= 0) {
            scan(line.substring(equals + " = ".length()));
            definitions.put(line.substring(1, equals).strip(), phrases());
        } else {
            throw new IllegalArgumentException("A grammar line needs \" -> \" and a meaning: " + line);
        }
        expect("");
    }

    /** Each phrase of a line is a rule of its own. Help lists only the first. */
    private void rules(String meaning, String help) {
        int first = current;
        Pattern pattern = sequence();
        String written = source.substring(
                symbols.get(first).start(), symbols.get(current - 1).end());
        rules.add(new GrammarLine(written, pattern, meaning, help));
        if (accept(";")) {
            rules(meaning, "");
        }
    }

    private Pattern phrases() {
        List<Pattern> options = new ArrayList<>();
        do {
            options.add(sequence());
        } while (accept(";"));
        return options.size() == 1 ? options.get(0) : new Pattern.Choice(List.copyOf(options));
    }

    private Pattern sequence() {
        List<Pattern> parts = new ArrayList<>();
        do {
            parts.add(choice());
        } while (!CLOSERS.contains(peek()));
        return parts.size() == 1 ? parts.get(0) : new Pattern.Sequence(List.copyOf(parts));
    }

    private Pattern choice() {
        List<Pattern> options = new ArrayList<>();
        do {
            options.add(item());
        } while (accept("|"));
        return options.size() == 1 ? options.get(0) : new Pattern.Choice(List.copyOf(options));
    }

    private Pattern item() {
        String symbol = peek();
        if (CLOSERS.contains(symbol) || symbol.equals("|")) {
            throw mistake("a word");
        }
        current++;
        if (symbol.equals("(") || symbol.equals("[")) {
            Pattern group = phrases();
            expect(symbol.equals("(") ? ")" : "]");
            return symbol.equals("(") ? group : new Pattern.Omissible(group);
        }
        if (symbol.startsWith("<") && symbol.endsWith(">")) {
            return new Pattern.Slot(symbol.substring(1, symbol.length() - 1));
        }
        if (symbol.startsWith("$")) {
            Pattern defined = definitions.get(symbol.substring(1));
            if (defined == null) {
                throw mistake("an earlier definition of " + symbol);
            }
            return defined;
        }
        return Pattern.Word.of(symbol.startsWith("\\") ? symbol.substring(1) : symbol);
    }

    private void scan(String text) {
        source = text;
        symbols = SYMBOL.matcher(text).results().toList();
        current = 0;
    }

    private String peek() {
        return current < symbols.size() ? symbols.get(current).group() : "";
    }

    private boolean accept(String symbol) {
        boolean found = peek().equals(symbol);
        current += found ? 1 : 0;
        return found;
    }

    private void expect(String symbol) {
        if (!accept(symbol)) {
            throw mistake(symbol.isEmpty() ? "no " + peek() : symbol);
        }
    }

    private IllegalArgumentException mistake(String expected) {
        return new IllegalArgumentException("Expected " + expected + " in the grammar line: " + source.strip());
    }
}
