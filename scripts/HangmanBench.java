import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import wordgames.hangman.solver.CommonestLetter;
import wordgames.hangman.solver.Lookahead;
import wordgames.hangman.solver.Strategy;
import wordgames.hangman.solver.StrategyResults;
import wordgames.words.WordList;
import wordgames.words.WordRule;

/**
 * Measures the Hangman solver against guessing the commonest letter, on the built-in list and then on each word file
 * named. Times are the thread's CPU time for the whole list.
 *
 * <pre>java -cp target/games.jar scripts/HangmanBench.java [FILE...]</pre>
 */
public final class HangmanBench {
    private HangmanBench() {}

    public static void main(String[] files) {
        System.out.printf("%-20s %7s %18s %18s%n", "list", "words", "commonest letter", "solver");
        compare("built-in", WordList.builtIn("hangman.txt").words());
        for (String file : files) {
            Path path = Path.of(file);
            compare(
                    path.getFileName().toString(),
                    WordList.read(path, WordRule.PHRASES).words());
        }
    }

    private static void compare(String name, List<String> words) {
        String baseline = measure(new CommonestLetter(), words);
        String solver = measure(new Lookahead(), words);
        System.out.printf(Locale.ROOT, "%-20s %7d %18s %18s%n", name, words.size(), baseline, solver);
    }

    private static String measure(Strategy strategy, List<String> words) {
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        StrategyResults trial = StrategyResults.of(strategy, words, (word, end) -> {});
        long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before;
        return String.format(Locale.ROOT, "%.2f%% in %.1f s", trial.percentWon(), nanos / 1e9);
    }
}
