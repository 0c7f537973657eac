package wordgames.words;

import static wordgames.words.Shares.count;
import static wordgames.words.Shares.most;

import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What divides a file's lines into cells. */
enum Divider {
    TABS,
    SEMICOLONS,
    COMMAS,
    BARS,
    /** A line is one word, which a dash or a colon may part from its clue. */
    DASHES,
    /** A line is one word with numbers beside it, as in a table of frequencies. */
    NUMBERS,
    SPACES;

    /** The rarer in prose comes first, and wins a tie. Their characters follow in the same order. */
    private static final List<Divider> OF_TABLES = List.of(TABS, SEMICOLONS, COMMAS, BARS);

    private static final String SEPARATORS = "\t;,|";

    private static final Pattern BEFORE_A_CLUE = Pattern.compile("\\h-++|-\\h|[–—:=]");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    /** Chooses by the texts of a file's first lines. */
    static Divider of(List<String> lines) {
        List<String> items = lines.stream()
                .filter(line -> !Folding.isPlain(line))
                .map(line -> Cells.bare(QUOTED.matcher(line).replaceAll("x")))
                .toList();
        if (items.size() == 1 && lines.size() == 1 && items.get(0).split(",", 3).length == 3) {
            return COMMAS; // As in "Birds: heron, robin, wren", which is not one word and its clue.
        }
        Divider best = DASHES;
        int mostLines = count(
                items,
                item -> clued(item).size() > 1 && !isSeparated(clued(item).get(0)));
        for (int index = 0; index < SEPARATORS.length(); index++) {
            char separator = SEPARATORS.charAt(index);
            int divided = count(items, item -> clued(item).get(0).indexOf(separator) >= 0);
            if (divided > mostLines) {
                best = OF_TABLES.get(index);
                mostLines = divided;
            }
        }
        if (mostLines > 0) {
            return best;
        } else if (lines.size() > 1 && most(lines, Divider::isWordWithNumbers)) {
            return NUMBERS;
        }
        return areRunsOfWords(lines.stream().filter(line -> !line.endsWith(":")).toList()) ? SPACES : DASHES;
    }

    static boolean isTooLongForAPhrase(String line) {
        return Cells.wordCount(line) > 2 && line.replace(" ", "").length() > WordRule.LONGEST_WORD;
    }

    void read(InputStream in, Consumer<Row> receiver) {
        switch (this) {
            case TABS, SEMICOLONS, COMMAS, BARS ->
                Lines.readTable(in, SEPARATORS.charAt(OF_TABLES.indexOf(this)), receiver);
            case DASHES -> readLines(in, Divider::clued, receiver);
            case NUMBERS -> readLines(in, Divider::withoutNumbers, receiver);
            case SPACES -> readLines(in, Divider::spaced, receiver);
        }
    }

    private static void readLines(InputStream in, Function<String, List<String>> cells, Consumer<Row> receiver) {
        Lines.read(in, line -> receiver.accept(new Row(line.number(), cells.apply(line.text()))));
    }

    /** The word and its clue, or else the whole line. */
    private static List<String> clued(String line) {
        if (!Folding.isPlain(line)) {
            int start = line.length() - Cells.unmarked(line).length();
            Matcher dash = BEFORE_A_CLUE.matcher(line);
            if (dash.find(start) && dash.start() > start && !line.endsWith(":")) {
                return List.of(
                        Lines.trimmed(line.substring(0, dash.start())), Lines.trimmed(line.substring(dash.end())));
            }
        }
        return List.of(line);
    }

    private static List<String> withoutNumbers(String line) {
        List<String> words = texts(line);
        return List.of(words.isEmpty() || line.endsWith(":") ? line : String.join(" ", words));
    }

    private static List<String> spaced(String line) {
        return line.endsWith(":") || !Cells.isText(line) ? List.of(line) : texts(line);
    }

    private static List<String> texts(String line) {
        return Stream.of(Cells.words(line)).filter(Cells::isText).toList();
    }

    static boolean isSeparated(String text) {
        return text.chars().anyMatch(next -> SEPARATORS.indexOf(next) >= 0);
    }

    private static boolean isWordWithNumbers(String line) {
        return !Folding.isPlain(line)
                && Cells.wordCount(Cells.unmarked(line)) > 1
                && texts(line).size() == 1;
    }

    /** A lone line of words, perhaps under a title; or long lines that, unlike sentences, hardly repeat a word. */
    private static boolean areRunsOfWords(List<String> lines) {
        if (lines.size() == 1) {
            return Cells.wordCount(Cells.unmarked(lines.get(0))) > 2;
        } else if (lines.size() == 2 && Cells.wordCount(Cells.unmarked(lines.get(1))) > 3) {
            return true;
        } else if (2 * count(lines, Divider::isTooLongForAPhrase) < lines.size()
                || lines.stream().skip(1).allMatch(Folding::isPlain)) {
            return false;
        }
        List<String> words =
                lines.stream().flatMap(line -> texts(line).stream()).toList();
        return Set.copyOf(words).size() > 0.95 * words.size();
    }
}
