import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Solver;
import wordgames.words.WordList;

/**
 * Sets the Jotto solver beside one-step entropy, on the built-in list and on any word files named. Times are the
 * thread's CPU time; those of the first list include the JVM's warming up, as a player's do.
 *
 * <pre>java -cp target/games.jar scripts/JottoBench.java [FILE...]</pre>
 */
public final class JottoBench {
    private final List<Word> words;
    private final int[] letters;
    private final Solver solver;
    private final List<Long> moveMillis = new ArrayList<>();

    private JottoBench(List<String> list) {
        solver = new Solver(list);
        words = solver.possible(List.of());
        letters = lettersOf(words);
    }

    public static void main(String[] files) {
        System.out.println("list                  words  entropy worst   solver worst   fewer  first ms  later ms");
        new JottoBench(WordList.builtIn("jotto.txt").words()).report("built-in");
        for (String file : files) {
            Path path = Path.of(file);
            new JottoBench(WordList.read(path, Word.RULE).words())
                    .report(path.getFileName().toString());
        }
    }

    private interface Player {
        Word guess(List<Word> possible);
    }

    private void report(String name) {
        IntSummaryStatistics ours = play(this::timedSolverGuess, words, 1);
        IntSummaryStatistics baseline = play(this::entropyGuess, words, 1);
        System.out.printf(
                Locale.ROOT,
                "%-20s %6d %8.3f %5d %8.3f %5d %6.2f%% %9d %9d%n",
                name,
                words.size(),
                baseline.getAverage(),
                baseline.getMax(),
                ours.getAverage(),
                ours.getMax(),
                100 * (1 - ours.getAverage() / baseline.getAverage()),
                moveMillis.get(0),
                moveMillis.stream().skip(1).max(Long::compare).orElse(0L));
    }

    /** The length of the game against each possible secret, with the real rules giving the answers. */
    private static IntSummaryStatistics play(Player player, List<Word> possible, int turn) {
        Word guess = player.guess(possible);
        IntSummaryStatistics lengths = new IntSummaryStatistics();
        Map<Turn, List<Word>> byAnswer = possible.stream().collect(Collectors.groupingBy(word -> Turn.of(guess, word)));
        byAnswer.forEach((answer, secrets) -> {
            if (answer.right()) {
                lengths.accept(turn);
            } else {
                lengths.combine(play(player, secrets, turn + 1));
            }
        });
        return lengths;
    }

    private Word timedSolverGuess(List<Word> possible) {
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Word guess = solver.guess(possible);
        moveMillis.add((ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1_000_000);
        return guess;
    }

    /** The baseline at its best: any word of the list, a win as an answer of its own, and ties to a possible word. */
    private Word entropyGuess(List<Word> possible) {
        int[] secrets = lettersOf(possible);
        Word best = possible.get(0);
        double least = Double.MAX_VALUE;
        for (int i = 0; i < secrets.length + letters.length; i++) {
            boolean mayWin = i < secrets.length;
            double doubt = doubtLeft(mayWin ? secrets[i] : letters[i - secrets.length], mayWin, secrets);
            if (doubt < least - 1e-9) {
                least = doubt;
                best = mayWin ? possible.get(i) : words.get(i - secrets.length);
            }
        }
        return best;
    }

    /** The sum of n log n over the answers, which is least where their entropy is greatest. */
    private static double doubtLeft(int guess, boolean mayWin, int[] secrets) {
        int[] sizes = new int[Word.LENGTH + 1];
        for (int secret : secrets) {
            sizes[Integer.bitCount(secret & guess)]++;
        }
        sizes[Word.LENGTH] -= mayWin ? 1 : 0;
        double sum = 0;
        for (int size : sizes) {
            sum += size > 1 ? size * Math.log(size) : 0;
        }
        return sum;
    }

    private static int[] lettersOf(List<Word> words) {
        return words.stream().mapToInt(word -> word.letters().bits()).toArray();
    }
}
