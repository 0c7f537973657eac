package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.storage.GameRecord;
import wordgames.testing.Outcome;
import wordgames.testing.ReturningPlayer;
import wordgames.testing.Run;

class DailyTest {
    private final Path home;
    private final ReturningPlayer player;

    DailyTest(@TempDir Path home) {
        this.home = home;
        this.player = new ReturningPlayer(home);
    }

    @Test
    void dailyCanBeLeftAndTakenUpWithoutShowingItsWord() {
        String word = wordOf("2025-03-14");
        assertThat(player.play("jotto --daily").out()).doesNotContain(word);
        assertThat(player.play("jotto --daily", "vozhd").out()).doesNotContain(word);
        assertThat(player.play("--plain").out()).contains("Today's Jotto: in progress, streak 0");

        assertThat(player.play("jotto --daily", word).out())
                .containsSubsequence("1. VOZHD", "You won in 2 turns!", "To share: Jotto 2025-03-14 2/20 |");
        assertThat(player.play("--plain").out()).contains("Today's Jotto: done, streak 1", "Today's Hangman: new");
    }

    @Test
    void finishedDailyShowsItsBoardAndShareLineAgainAndCountsOnce() {
        String word = wordOf("2025-03-14");
        player.play("jotto --daily", "/hint", word);

        assertThat(player.play("jotto --daily", "/coach").out())
                .containsSubsequence("You have played", "1. " + word, "Jotto 2025-03-14 1/20 (hinted) | 5", "Skill")
                .doesNotContain("Your guess:");
        assertThat(player.records()).hasSize(1);
    }

    @Test
    void dailyEndsWithTheStreakAndTheAverage() {
        player.play("jotto --daily", wordOf("2025-03-14"));
        player.waitFor(Duration.ofDays(1));
        String word = secret(player.play("jotto --date 2025-03-14", "/quit"));
        assertThat(word).isEqualTo(wordOf("2025-03-14"));

        assertThat(player.play("jotto --daily", "vozhd", wordOf("2025-03-15")).lines())
                .contains("Daily streak 2, best 2. Your average is 1.5 turns, over 2 wins.");
    }

    @ParameterizedTest
    @CsvSource({
        "--daily, quit",
        "--daily, #####",
        "--daily, /quit",
        "--daily --seed 1, /quit",
        "--date 2025-03-14, /quit"
    })
    void cheatingOrGivingUpUsesUpTheDailyAndRecordsNothingBeforeAGuess(String flags, String line) {
        player.play("jotto " + flags, line);

        assertThat(player.play("jotto --daily", wordOf("2025-03-14")).out())
                .contains("You have played today's word", "X/20")
                .doesNotContain("You won");
        assertThat(player.records()).isEmpty();
    }

    @Test
    void ownListDoesNotUseUpTheRealDaily() {
        player.play(List.of("jotto", "--daily", "--file", WordFiles.write(home, "crane")), List.of("crane"));

        assertThat(player.records()).isEmpty();
        assertThat(player.play("jotto --daily").out()).contains("Turn 1 of 20");
    }

    @Test
    void todayCanBeReplayedOnceItsAttemptIsOver() {
        player.play("jotto --daily", "vozhd", "/quit");

        assertThat(player.play("jotto --date 2025-03-14", wordOf("2025-03-14")).out())
                .contains("You won");
        assertThat(player.records()).extracting(GameRecord::won).containsExactly(false);
    }

    private static String wordOf(String day) {
        return secret(Run.of("jotto", "--daily")
                .clock(Clock.fixed(Instant.parse(day + "T00:00:00Z"), ZoneOffset.UTC))
                .typing("/quit")
                .play());
    }

    private static String secret(Outcome lost) {
        return lost.out().replaceFirst("(?s).*The secret word was (\\w+).*", "$1");
    }
}
