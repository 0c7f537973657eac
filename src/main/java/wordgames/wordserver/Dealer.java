package wordgames.wordserver;

import java.math.BigInteger;
import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import wordgames.Dice;
import wordgames.words.ListedWord;

/**
 * Gives each address every word before any comes twice. The list is shuffled once, and each address steps round it by
 * a stride of its own. So an address costs three numbers, however long the list. One thread may use it.
 */
public final class Dealer {
    /** About 2 MB of them. The address that has been silent longest is forgotten first, and starts afresh. */
    static final int MOST_ADDRESSES = 10_000;

    /** In which order an address gets the words. */
    public enum Order {
        SHUFFLED,
        AS_WRITTEN
    }

    /** One address's pass through the list, and where in it the last word was. */
    private record Walk(int place, int stride, int wordsLeft) {}

    private final List<ListedWord> words;
    private final Order order;
    private final Dice dice;
    private final int[] positions;
    private final Map<InetAddress, Walk> walks = new LinkedHashMap<>();

    public Dealer(List<ListedWord> words, Order order, long seed) {
        this.words = words;
        this.order = order;
        this.dice = new Dice(seed);
        this.positions = IntStream.range(0, words.size()).toArray();
        if (order == Order.SHUFFLED) {
            shuffle();
        }
    }

    public ListedWord deal(InetAddress client) {
        Walk last = walks.remove(client); // And put back below, as the newest.
        Walk next;
        if (last == null || last.wordsLeft() == 0) {
            next = begin(last == null ? -1 : last.place());
        } else {
            next = new Walk((last.place() + last.stride()) % words.size(), last.stride(), last.wordsLeft() - 1);
        }
        walks.put(client, next);
        if (walks.size() > MOST_ADDRESSES) {
            walks.remove(walks.keySet().iterator().next());
        }
        return words.get(positions[next.place()]);
    }

    /** A stride that shares no factor with the size reaches every place. A pass never opens with a repeat. */
    private Walk begin(int lastPlace) {
        int size = words.size();
        if (order == Order.AS_WRITTEN || size == 1) {
            return new Walk(0, 1, size - 1);
        }
        int place;
        int stride;
        do {
            place = dice.below(size);
            stride = dice.below(size);
        } while (place == lastPlace
                || !BigInteger.valueOf(stride).gcd(BigInteger.valueOf(size)).equals(BigInteger.ONE));
        return new Walk(place, stride, size - 1);
    }

    private void shuffle() {
        for (int last = positions.length - 1; last > 0; last--) {
            int other = dice.below(last + 1);
            int position = positions[other];
            positions[other] = positions[last];
            positions[last] = position;
        }
    }
}
