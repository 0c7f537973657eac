package wordgames.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpellingTest {
    private static final List<String> KNOWN = List.of("lamp", "lamb", "take", "inventory");

    @Test
    void swappedNeighboursAreOneSlip() {
        assertThat(Spelling.nearest("tkae", KNOWN)).containsExactly("take");
    }

    @Test
    void equallyNearWordsAreAllOffered() {
        assertThat(Spelling.nearest("lam", KNOWN)).containsExactly("lamb", "lamp");
    }

    @Test
    void onlyALongWordIsForgivenTwoSlips() {
        assertThat(Spelling.nearest("invetnroy", KNOWN)).containsExactly("inventory");
        assertThat(Spelling.nearest("toko", KNOWN)).isEmpty();
    }
}
