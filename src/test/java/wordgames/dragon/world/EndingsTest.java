package wordgames.dragon.world;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recorded games are regenerated wholesale, which must not quietly turn one of these into a lesser game. */
class EndingsTest {
    @ParameterizedTest
    @CsvSource({
        "hot-water-full-score, That is a quibble, Score: 600 of 600",
        "hot-water-by-force, But that is the end of it, of 600",
        "cellar-full-score, Keeper of the Dragon, Score: 95 of 95"
    })
    void recordedGameReachesItsEndingAndScore(String game, String ending, String score) {
        assertThat(Path.of("src", "test", "resources", "recorded", "dragon", game + ".txt"))
                .content(UTF_8)
                .containsSubsequence(ending, "You have won!", score)
                .doesNotContain("I don't understand", "[never read]");
    }
}
