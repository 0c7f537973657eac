package wordgames.dragon.world.yaml;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlVersionException;
import wordgames.Failure;

/** Says why a file is not YAML. The parser tells where it gave up, and the lines around that place tell the cause. */
final class SyntaxAdvice {
    static final String QUOTE_IT = "put the whole text in 'single quotes', and double any ' inside it.";
    static final String ODD_SPACE =
            "there is a non-breaking or other special space here, which YAML takes for a letter; use plain spaces.";

    /** What comes before a value on its line. */
    private static final String KEY = "^[ -]*(?:[\\w.-]+: +|- +)";

    private static final String ESCAPE =
            "(?:[0abtnvfre \"/\\\\N_LP\\t]|x\\p{XDigit}{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}|$)";

    private record Cause(Pattern sign, String advice) {
        Cause(String sign, String advice) {
            this(Pattern.compile(sign), advice);
        }
    }

    private static final Cause BAD_ESCAPE = new Cause(
            "(?<!\\\\)(?:\\\\\\\\)*+\\\\(?!" + ESCAPE + ")",
            "inside \"double quotes\" a backslash starts an escape, and this is not one; write it twice, or use 'single quotes'.");

    private static final List<Cause> CAUSES = List.of(
            new Cause("^ *(?:-|[\\w.-]+:)?[\\p{Zs}&&[^ ]]", ODD_SPACE),
            new Cause("^ *```", "this line is the fence of a Markdown code block; remove it, and its twin."),
            new Cause("^ *\\t", "this line is indented with a tab; use spaces."),
            new Cause(
                    KEY + "(?:\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^']|'')*+') *[^ #:]",
                    "the text goes on after its closing quotation mark; " + QUOTE_IT),
            new Cause(
                    KEY + "(?:\\{[^{}:]*}|\\[[^\\[\\]]*]) *[^ #]",
                    "text that starts with { or [ is taken for a mapping or a list; " + QUOTE_IT),
            new Cause(
                    KEY + "(?:[%@`,\\]}]|[-?|>] +[^ #]|[|>]\\p{L}|[!&]\\W|\\*)",
                    "text that starts with this punctuation has a meaning in YAML; " + QUOTE_IT),
            new Cause(
                    "^[ -]*[\\w.-]+: +[^\"'{\\[ #][^#]*:(?: |$)",
                    "a colon in text is taken to end a key; " + QUOTE_IT));

    private final String text;
    private final List<String> lines;
    private final Mistakes mistakes;

    SyntaxAdvice(String text, Mistakes mistakes) {
        this.text = text;
        this.lines = text.lines().toList();
        this.mistakes = mistakes;
    }

    Failure on(YamlEngineException problem) {
        if (problem instanceof MarkedYamlEngineException marked) {
            return onMarked(marked);
        } else if (problem instanceof ReaderException unreadable) {
            long line = 1
                    + text.codePoints()
                            .limit(unreadable.getPosition())
                            .filter(c -> c == '\n')
                            .count();
            return mistakes.fatal((int) line, "there is a character that is not text; save the file as plain UTF-8.");
        } else if (problem instanceof YamlVersionException) {
            return mistakes.fatal(
                    firstLine(Pattern.compile("^%YAML"), 1), "there is no such version of YAML; remove this line.");
        }
        return mistakes.fatal(1, "this is not valid YAML (" + problem.getMessage() + ").");
    }

    /** The parser trips over some escapes without saying where, but they lie beyond the last line that it read. */
    Failure onBadEscape(int from) {
        return mistakes.fatal(firstLine(BAD_ESCAPE.sign(), from), BAD_ESCAPE.advice());
    }

    private Failure onMarked(MarkedYamlEngineException problem) {
        int line = TreeBuilder.lineOf(problem.getProblemMark());
        int start = problem.getContextMark().isPresent() ? TreeBuilder.lineOf(problem.getContextMark()) : line;
        String context = String.valueOf(problem.getContext());
        if (context.contains("double-quoted scalar")) {
            return onBadEscape(start);
        } else if (context.contains("quoted scalar")) {
            return mistakes.fatal(start, "this quotation mark is never closed; close it, or " + QUOTE_IT);
        }
        // A line that is not understood as a key runs on into the next, where the parser then stumbles.
        for (int suspect : List.of(line, start, Math.max(1, line - 1))) {
            for (Cause cause : CAUSES) {
                if (suspect <= lines.size()
                        && cause.sign().matcher(lines.get(suspect - 1)).find()) {
                    return mistakes.fatal(suspect, cause.advice());
                }
            }
        }
        if (context.contains("flow")) {
            return mistakes.fatal(
                    start,
                    "the { or [ here is not closed, or holds text with punctuation; close it, and put such text in quotes.");
        }
        return mistakes.fatal(
                line,
                "this is not valid YAML (" + problem.getProblem()
                        + "); line it up with its neighbours, put a space after"
                        + " each colon, and see that any quotation mark above it is closed.");
    }

    private int firstLine(Pattern sign, int from) {
        return IntStream.rangeClosed(from, lines.size())
                .filter(line -> sign.matcher(lines.get(line - 1)).find())
                .findFirst()
                .orElse(from);
    }
}
