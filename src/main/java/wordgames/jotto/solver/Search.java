package wordgames.jotto.solver;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The choice of one guess, by rollout. The {@link Estimate} ranks the guesses. Each of the best is then tried in
 * earnest: every possible secret is played to the end, following the estimate, and the guesses are counted. The fewest
 * wins. Since the real game searches afresh at every turn, the gains of all the turns add up.
 */
final class Search {
    /** Blocks of words counted, after which no further guess is tried. It sets the time that a move takes. */
    private static final long EFFORT_LIMIT = 2_500_000;

    private final Probe[] guesses;
    private final Pile possible;
    private final long[] estimates;
    private final int[] left = new int[Pile.HINTS];
    private long effort;

    Search(Probe[] guesses, Pile possible) {
        this.guesses = guesses;
        this.possible = possible;
        this.estimates = new long[possible.size() + 1];
        Arrays.setAll(estimates, Estimate::forPileOf);
    }

    /** The best of at most {@code width} guesses. */
    Probe bestGuess(int width) {
        Probe best = quickGuess(possible);
        if (width == 1) {
            return best;
        }
        int fewest = playOut(possible, best);
        int unbeatable = 2 * possible.size() - 1;
        for (Probe guess : shortlist(width)) {
            if (effort > EFFORT_LIMIT || fewest == unbeatable) {
                break;
            }
            int total = guess.equals(best) ? fewest : playOut(possible, guess);
            if (total < fewest) {
                fewest = total;
                best = guess;
            }
        }
        return best;
    }

    private List<Probe> shortlist(int width) {
        // A rank holds the estimate above the guess's index, so plain numbers sort both.
        long[] ranks = new long[guesses.length];
        Arrays.setAll(ranks, i -> estimate(possible, guesses[i]) * guesses.length + i);
        Arrays.sort(ranks);
        return IntStream.range(0, Math.min(width, ranks.length))
                .mapToObj(place -> guesses[(int) (ranks[place] % guesses.length)])
                .toList();
    }

    /** The guesses, summed over all its words, that a pile takes when this one comes first. */
    private int playOut(Pile pile, Probe first) {
        int total = pile.size();
        for (Pile part : pile.split(first)) {
            int size = part.size();
            boolean oneByOne = size <= 2 || part.isAllAnagrams();
            total += oneByOne ? size * (size + 1) / 2 : playOut(part, quickGuess(part));
        }
        return total;
    }

    /** The guess with the best estimate. The pile's own words go first, since one of them is often perfect. */
    private Probe quickGuess(Pile pile) {
        long perfect = (pile.size() - 1L) * Estimate.ONE_GUESS;
        Probe best = pile.probe(0);
        long lowest = Long.MAX_VALUE;
        for (int i = 0; i < pile.size() + guesses.length && lowest > perfect; i++) {
            Probe guess = i < pile.size() ? pile.probe(i) : guesses[i - pile.size()];
            long estimate = estimate(pile, guess);
            if (estimate < lowest) {
                lowest = estimate;
                best = guess;
            }
        }
        return best;
    }

    private long estimate(Pile pile, Probe guess) {
        effort += pile.blocks();
        pile.count(guess, left);
        long sum = 0;
        for (int words : left) {
            sum += estimates[words];
        }
        return sum;
    }
}
