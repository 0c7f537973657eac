package wordgames.wordserver;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import wordgames.words.ListedWord;
import wordgames.wordserver.Dealer.Order;

class DealerTest {
    private static List<ListedWord> words(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(length -> ListedWord.of("a".repeat(length)))
                .toList();
    }

    /** Nothing connects to it. */
    private static InetAddress pupil(int number) throws UnknownHostException {
        return InetAddress.getByAddress(new byte[] {127, 0, (byte) (number >> 8), (byte) number});
    }

    @Property(seed = "1", tries = 60)
    void eachAddressGetsEveryWordBeforeAnyComesTwiceAndNeverOneTwiceRunning(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int size) throws UnknownHostException {
        List<ListedWord> words = words(size);
        Dealer dealer = new Dealer(words, Order.SHUFFLED, seed);
        Map<Integer, List<ListedWord>> dealt = new HashMap<>();
        for (int request = 0; request < 25 * 2 * size; request++) {
            dealt.computeIfAbsent(request % 25, first -> new ArrayList<>()).add(dealer.deal(pupil(request % 25)));
        }

        assertThat(dealt.values()).allSatisfy(seen -> {
            assertThat(seen.subList(0, size)).containsExactlyInAnyOrderElementsOf(words);
            assertThat(seen.subList(size, 2 * size)).containsExactlyInAnyOrderElementsOf(words);
            assertThat(seen.get(size)).isNotEqualTo(seen.get(size - 1));
        });
        assertThat(dealt.values().stream().distinct()).hasSizeGreaterThan(1);
    }

    @Test
    void inOrderEachAddressGoesRoundTheListAsWritten() throws UnknownHostException {
        Dealer dealer = new Dealer(words(2), Order.AS_WRITTEN, 1);

        assertThat(List.of(dealer.deal(pupil(1)), dealer.deal(pupil(2)), dealer.deal(pupil(1)), dealer.deal(pupil(1))))
                .extracting(ListedWord::spelling)
                .containsExactly("a", "a", "aa", "a");
    }

    @Test
    void onlyTheAddressThatHasBeenSilentLongestIsForgotten() throws UnknownHostException {
        Dealer dealer = new Dealer(words(3), Order.AS_WRITTEN, 1);
        for (int number = 0; number < Dealer.MOST_ADDRESSES; number++) {
            dealer.deal(pupil(number));
        }
        dealer.deal(pupil(0));
        dealer.deal(pupil(Dealer.MOST_ADDRESSES));

        assertThat(dealer.deal(pupil(0)).spelling()).isEqualTo("aaa");
        assertThat(dealer.deal(pupil(1)).spelling()).isEqualTo("a");
    }
}
