package wordgames.command;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** Finds what a mistyped word was meant to be. */
public final class Spelling {
    private static final int LONG_WORD = 7;

    private Spelling() {}

    /**
     * The known words nearest to {@code typed}, in alphabetical order. One slip is forgiven, or two in a long word; a
     * single result is a clear reading.
     */
    public static List<String> nearest(String typed, Collection<String> known) {
        int fewest = typed.length() < LONG_WORD ? 1 : 2;
        TreeSet<String> nearest = new TreeSet<>();
        for (String word : known) {
            if (Math.abs(word.length() - typed.length()) > fewest) {
                continue;
            }
            int slips = slips(typed, word);
            if (slips < fewest) {
                fewest = slips;
                nearest.clear();
            }
            if (slips == fewest) {
                nearest.add(word);
            }
        }
        return List.copyOf(nearest);
    }

    /** Counts letters added, dropped, changed or swapped with a neighbour. */
    private static int slips(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
