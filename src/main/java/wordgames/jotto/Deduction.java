package wordgames.jotto;

import java.util.List;
import java.util.Optional;

/**
 * What the hints prove. It tries each of the 65,780 sets of five letters against them, so it misses nothing that
 * follows, and it needs neither the secret nor a word list.
 */
public final class Deduction {
    private static final int FIRST_SET = (1 << Word.LENGTH) - 1;

    private Deduction() {}

    /** The letters forced in and out by the hints and the assumed marks; empty if these cannot all be true. */
    public static Optional<Marks> from(List<Turn> turns, Marks assumed) {
        int[] guesses =
                turns.stream().mapToInt(turn -> turn.guess().letters().bits()).toArray();
        int[] hints = turns.stream().mapToInt(Turn::hint).toArray();
        int in = assumed.in().bits();
        int marked = in | assumed.out().bits();
        int all = Letters.ALL.bits();
        // Bare bits rather than Letters: this loop runs between a key press and the next frame.
        int inEvery = all;
        int inSome = 0;
        for (int set = FIRST_SET; set <= all; set = nextOfSameSize(set)) {
            if ((set & marked) == in && fits(set, guesses, hints)) {
                inEvery &= set;
                inSome |= set;
            }
        }
        return inSome == 0
                ? Optional.empty()
                : Optional.of(new Marks(new Letters(inEvery), new Letters(all & ~inSome)));
    }

    private static boolean fits(int set, int[] guesses, int[] hints) {
        for (int i = 0; i < guesses.length; i++) {
            if (Integer.bitCount(set & guesses[i]) != hints[i]) {
                return false;
            }
        }
        return true;
    }

    /** Gosper's hack: the next larger number with as many bits set. */
    private static int nextOfSameSize(int set) {
        int lowest = set & -set;
        int carried = set + lowest;
        return carried | (((set ^ carried) >>> 2) / lowest);
    }
}
