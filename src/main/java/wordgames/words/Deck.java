package wordgames.words;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import wordgames.Dice;

/** Deals secrets at random, none a second time until all have been dealt. */
public final class Deck<T> {
    private final List<T> words;
    private final Dice dice;

    /** Positions in {@code words}; the first {@code left} of them are yet to be dealt. */
    private final int[] order;

    private int left;

    public Deck(List<T> words, Dice dice) {
        if (words.isEmpty()) {
            throw new IllegalArgumentException("A deck needs a word");
        }
        this.words = words;
        this.dice = dice;
        this.order = IntStream.range(0, words.size()).toArray();
        this.left = order.length;
    }

    /** The same word for everyone who has this list. The calendar deals one a day from a deck of its own. */
    public static <T> T wordOf(LocalDate day, List<T> words) {
        Deck<T> calendar = new Deck<>(words, new Dice(Math.floorDiv(day.toEpochDay(), words.size())));
        for (int earlier = Math.floorMod(day.toEpochDay(), words.size()); earlier > 0; earlier--) {
            calendar.nextPosition();
        }
        return calendar.deal();
    }

    public T deal() {
        return words.get(nextPosition());
    }

    private int nextPosition() {
        int chosen;
        if (left > 0) {
            chosen = dice.below(left);
        } else {
            // The word just dealt lies first. Passing over it keeps a new round from opening with a repeat.
            left = order.length;
            chosen = left == 1 ? 0 : 1 + dice.below(left - 1);
        }
        int position = order[chosen];
        order[chosen] = order[--left];
        order[left] = position;
        return position;
    }
}
