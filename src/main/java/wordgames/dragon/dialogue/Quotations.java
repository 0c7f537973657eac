package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Set;
import wordgames.command.Token;
import wordgames.command.Tokens;

/**
 * Which parts of a line stand between quotation marks, and so are said aloud.
 *
 * @param marks where each mark stands in the line
 */
record Quotations(List<Integer> marks) {
    private static final Set<String> MARKS = Set.of("\"", "\u201c", "\u201d");

    static Quotations in(Tokens line) {
        return new Quotations(line.list().stream()
                .filter(token -> MARKS.contains(token.text()))
                .map(Token::start)
                .toList());
    }

    /** Whether the first word of this stretch of the line is quoted. */
    boolean holdStartOf(Tokens stretch) {
        return stretch.list().stream()
                .filter(token -> token.kind() != Token.Kind.MARK)
                .limit(1)
                .anyMatch(word ->
                        marks.stream().filter(mark -> mark < word.start()).count() % 2 == 1);
    }
}
