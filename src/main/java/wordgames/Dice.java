package wordgames;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The SplitMix64 generator. It is ours rather than the JDK's so that a seed means the same game on every JDK,
 * neighbouring seeds give unrelated games, and the whole state fits in a save as one number.
 */
public final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    /** Starts from a seed, or goes on from an earlier {@link #state()}. */
    public Dice(long seed) {
        this.state = seed;
    }

    public long state() {
        return state;
    }

    public long nextLong() {
        state += GOLDEN_GAMMA;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** A number from 0 up to, but not including, {@code bound}. */
    public int below(int bound) {
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }

    /** True in {@code percent} rolls out of a hundred. */
    public boolean chance(int percent) {
        return percent > 0 && below(100) < percent;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, below(last + 1));
        }
        return order;
    }
}
