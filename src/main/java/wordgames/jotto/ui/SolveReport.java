package wordgames.jotto.ui;

import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.stream.Collectors;
import wordgames.jotto.Word;
import wordgames.terminal.Terminal;

/** The solver's results against every secret of a list. */
public final class SolveReport {
    private static final int PROGRESS_STEPS = 100;

    private SolveReport() {}

    public static void print(Terminal terminal, SecretWords secrets, boolean withGames) {
        int total = secrets.words().size();
        IntSummaryStatistics lengths = new IntSummaryStatistics();
        secrets.solver().playEverySecret(guesses -> {
            lengths.accept(guesses.size());
            if (withGames) {
                terminal.print(guesses.stream().map(Word::text).collect(Collectors.joining(" ")));
            } else if (lengths.getCount() % (1 + total / PROGRESS_STEPS) == 0) {
                terminal.progress("Solving", (int) lengths.getCount(), total);
            }
        });
        terminal.print(String.format(
                Locale.ROOT,
                "words %d mean %.3f worst %d",
                lengths.getCount(),
                lengths.getAverage(),
                lengths.getMax()));
    }
}
