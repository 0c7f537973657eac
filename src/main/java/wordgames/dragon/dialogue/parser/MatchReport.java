package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import wordgames.command.GrammarLine;
import wordgames.command.Matches;
import wordgames.command.Matches.Miss;
import wordgames.command.Pattern;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.parser.Interpreter.Reading;

/** Tells an author which grammar line a sentence matched, and why the others that began to fit did not. */
final class MatchReport {
    private static final int MOST_WANTED = 4;

    private MatchReport() {}

    static List<String> of(Interpreter interpreter, Tokens line) {
        List<String> report = new ArrayList<>();
        Optional<Reading> chosen = interpreter.read(line);
        Set<GrammarLine> told = new HashSet<>();
        chosen.ifPresent(reading -> add(report, told, reading.sentence().rule(), "chosen", outcome(reading)));
        for (Reading reading : interpreter.readings(line)) {
            add(report, told, reading.sentence().rule(), "outranked", outcome(reading));
        }
        Tokens words = chosen.map(reading -> line.from(line.list()
                        .indexOf(reading.sentence().command().sentence().get(0))))
                .orElse(line);
        Matches<UnaryOperator<PlayerCommand>> matches = interpreter.matcher().match(words);
        matches.found().stream()
                .sorted(Comparator.comparingInt(match -> match.rest().size()))
                .forEach(match -> add(
                        report, told, match.rule(), "left-over", match.rest().raw()));
        for (Miss<UnaryOperator<PlayerCommand>> miss : matches.misses()) {
            List<String> wanted = miss.expected().stream()
                    .map(Pattern::usage)
                    .distinct()
                    .limit(MOST_WANTED)
                    .toList();
            String at = miss.rest().isEmpty()
                    ? Replies.message("at-end")
                    : Replies.message("at", miss.rest().raw());
            add(report, told, miss.rule(), "wanted", English.either(wanted) + " " + at);
        }
        report.add(Replies.message("other-lines"));
        return report;
    }

    private static String outcome(Reading reading) {
        return reading.rank().name().toLowerCase(Locale.ROOT);
    }

    private static void add(
            List<String> report, Set<GrammarLine> told, GrammarLine rule, String verdict, String detail) {
        if (told.add(rule)) {
            report.add(rule.written() + " -> " + rule.meaning() + ": " + Replies.message(verdict, detail));
        }
    }
}
