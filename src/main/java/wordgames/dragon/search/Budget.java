package wordgames.dragon.search;

import java.util.function.LongConsumer;
import wordgames.dragon.world.World;

/** How many more turns a search may play. Effort is counted rather than timed, so that every machine gives one verdict. */
public final class Budget {
    /** What a survey costs, in turns of the same world. */
    public static final int SURVEY = 40;

    /** A turn takes about as long as it does to look at each of the world's things, and at this many more. */
    private static final int TURN_OVERHEAD = 60;

    private final LongConsumer onSpending;
    private long left;

    public Budget(long turns) {
        this(turns, spent -> {});
    }

    public Budget(long turns, LongConsumer onSpending) {
        this.left = turns;
        this.onSpending = onSpending;
    }

    /** The turns of this world that take about as long, and as much memory, as so many of the smallest world. */
    public static long scaled(long turns, World world) {
        return turns * TURN_OVERHEAD / (TURN_OVERHEAD + world.things().size());
    }

    /** A share of what is left. What it spends is spent from this too. */
    public Budget share(int percent) {
        return new Budget(left / 100 * percent, this::spend);
    }

    public void spend(long turns) {
        left -= turns;
        onSpending.accept(turns);
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
