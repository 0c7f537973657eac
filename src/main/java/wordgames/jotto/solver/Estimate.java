package wordgames.jotto.solver;

/**
 * A rule of thumb for the guesses needed to find every word of a pile, one game a word: a hint is worth about two bits,
 * and the right guess takes a turn of its own. It is exact for piles of up to two words.
 */
final class Estimate {
    /** Estimates are whole thousandths of a guess, so that equal splits tie exactly on every machine. */
    static final int ONE_GUESS = 1000;

    private static final double BITS_A_HINT = 2;

    private Estimate() {}

    static long forPileOf(int words) {
        if (words == 0) {
            return 0;
        }
        double bits = StrictMath.log(words) / StrictMath.log(2);
        return Math.round(ONE_GUESS * (double) words * (1 + bits / BITS_A_HINT));
    }
}
