package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.command.Tokens;

/** The slots that take any words at all, and so must know where to stop. */
final class FreeText {
    /** No sentence is longer, which keeps the time for a line in step with its length. */
    static final int LONGEST_SENTENCE = 80;

    private FreeText() {}

    /** How many tokens come before the first stop. */
    static int sentenceLength(Tokens line) {
        return (int) IntStream.range(0, line.size())
                .takeWhile(at -> !GrammarTable.isStop(line, at))
                .count();
    }

    /** Each stretch at the start that stays within the sentence and short of any further command. */
    static Stream<Read<Tokens>> text(Tokens rest) {
        return stretches(
                rest,
                after -> GrammarTable.words("pause").contains(after.get(0).text())
                        && GrammarTable.opens("next-command", GrammarTable.past("pause", after.from(1))));
    }

    /** The rest of the sentence. */
    static Stream<Read<Tokens>> speech(Tokens rest) {
        return stretches(rest, after -> false);
    }

    /** Nothing ends inside quotation marks, and nothing fits a sentence that is too long to see the end of. */
    private static Stream<Read<Tokens>> stretches(Tokens rest, Predicate<Tokens> endsBefore) {
        List<Read<Tokens>> stretches = new ArrayList<>();
        boolean quoted = false;
        for (int at = 0; at < rest.size(); at++) {
            if (at == LONGEST_SENTENCE) {
                return Stream.empty();
            } else if (!quoted && (GrammarTable.isStop(rest, at) || endsBefore.test(rest.from(at)))) {
                break;
            }
            quoted ^= GrammarTable.words("quote").contains(rest.get(at).text());
            if (!quoted || at + 1 == rest.size()) {
                stretches.add(new Read<>(rest.between(0, at + 1), at + 1));
            }
        }
        return stretches.stream();
    }

    static Stream<Read<Tokens>> quote(Tokens rest) {
        return GrammarTable.opens("quote", rest) ? speech(rest).limit(1) : Stream.empty();
    }

    static Stream<Read<Tokens>> line(Tokens rest) {
        return rest.isEmpty() ? Stream.empty() : Stream.of(new Read<>(rest, rest.size()));
    }

    /** The rest of the line as typed, but for quotation marks around it and a closing "and quit". */
    static Stream<Read<Tokens>> file(Tokens rest) {
        int last = rest.size() - 1;
        if (last > 1 && GrammarTable.opens("quote", rest) && GrammarTable.opens("quote", rest.from(last))) {
            return Stream.of(new Read<>(rest.between(1, last), rest.size()));
        } else if (last < 0 || (GrammarTable.opens("not-a-file", rest) && standsAlone(rest))) {
            return Stream.empty();
        }
        for (int at = Math.max(1, last - 3); at < last; at++) {
            if (GrammarTable.length("after-file", rest.from(at)) == rest.size() - at) {
                return line(rest.between(0, at));
            }
        }
        return line(rest);
    }

    /** In "the.sav", "the" is part of the name. */
    private static boolean standsAlone(Tokens rest) {
        return rest.size() == 1 || rest.get(1).start() > rest.get(0).end();
    }
}
