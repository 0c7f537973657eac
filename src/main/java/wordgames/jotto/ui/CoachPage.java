package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import wordgames.jotto.solver.Coach.Verdict;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** The coach's review as a table. */
final class CoachPage {
    private CoachPage() {}

    static List<Text> of(List<Verdict> verdicts) {
        List<Text> rows = new ArrayList<>();
        rows.add(Text.of(
                Style.HEADING, row("Turn", "Guess", "Hint", "Words before", "After", "Solver", "Skill", "Luck")));
        for (Verdict verdict : verdicts) {
            rows.add(Text.of(row(
                    rows.size(),
                    verdict.turn().guess(),
                    verdict.turn().hint(),
                    verdict.before(),
                    verdict.after(),
                    verdict.advice(),
                    verdict.skill(),
                    verdict.luck())));
        }
        rows.add(Text.of(
                Style.NOTICE,
                "Skill " + mean(verdicts, Verdict::skill) + " (100 is the solver's), luck "
                        + mean(verdicts, Verdict::luck) + " (50 is even)."));
        return rows;
    }

    private static String row(Object... cells) {
        return String.format(Locale.ROOT, "%4s  %-5s  %4s  %12s  %5s  %-6s  %5s  %4s", cells);
    }

    private static long mean(List<Verdict> verdicts, ToIntFunction<Verdict> figure) {
        return Math.round(verdicts.stream().mapToInt(figure).average().orElseThrow());
    }
}
