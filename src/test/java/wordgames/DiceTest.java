package wordgames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void seedZeroGivesThePublishedSplitMix64Value() {
        assertThat(new Dice(0).nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
    }

    @Test
    void neighbouringSeedsGiveUnrelatedFirstRolls() {
        assertThat(LongStream.range(0, 100)
                        .map(seed -> new Dice(seed).below(10))
                        .distinct())
                .hasSize(10);
    }

    @Test
    void diceGoOnFromASavedState() {
        Dice unbroken = new Dice(7);
        unbroken.nextLong();
        assertThat(new Dice(unbroken.state()).nextLong()).isEqualTo(unbroken.nextLong());
    }

    @Test
    void shufflingKeepsEveryItem() {
        List<Integer> items = List.of(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(new Dice(1).shuffled(items)).isNotEqualTo(items).containsExactlyInAnyOrderElementsOf(items);
    }
}
