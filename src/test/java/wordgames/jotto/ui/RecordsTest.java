package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.storage.DataFolder;
import wordgames.storage.GameRecord;
import wordgames.storage.RecordFile;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class RecordsTest {
    @TempDir
    Path home;

    @Test
    void finishedGamesAreRecordedAndHintedOnesMarked() {
        play("jotto", "plant", "crane", "y", "/hint", "crane", "y", "plant", "/quit");

        assertThat(records())
                .extracting(GameRecord::won, GameRecord::turns, GameRecord::hinted)
                .containsExactly(tuple(true, 2, false), tuple(true, 1, true), tuple(false, 1, false));
    }

    @Test
    void cheatedSeededUnbegunAndUnfinishedGamesAreNotRecorded() {
        play("jotto", "#####", "crane", "y", "plant", "quit", "y", "/quit", "y", "plant");
        play("jotto --seed 1", "crane");

        assertThat(records()).isEmpty();
    }

    @Test
    void duelsAreRecordedUnlessCalledOff() {
        play("jotto duel", "plant", "5", "y", "y", "plant", "0", "moist", "crane");

        assertThat(records()).extracting(GameRecord::mode, GameRecord::won).containsExactly(tuple("duel", false));
    }

    @Test
    void dailyWordIsPlayedOnceADayWithAResultThatSpoilsNothing() {
        assertThat(play("jotto --daily", "plant", "crane").lines()).endsWith("To share: Jotto 2025-03-14 2/20 | 2 5");

        assertThat(play("jotto --daily", "crane").lines())
                .containsExactly("You have played today's word. A new one comes at midnight.", "Jotto 2025-03-14 2/20");
        assertThat(records()).hasSize(1);
    }

    @Test
    void givingUpSpendsTheDailyWord() {
        play("jotto --daily", "/quit");

        assertThat(play("jotto --daily", "crane").lines()).endsWith("Jotto 2025-03-14 X/20");
    }

    @Test
    void leavingTheDailyWordLosesItOnceAGuessHasBeenMade() {
        assertThat(play("jotto --daily").out()).doesNotContain("CRANE");
        assertThat(play("jotto --daily", "plant").lines()).endsWith("The secret word was CRANE.");
        assertThat(play("jotto --daily", "crane").lines()).endsWith("Jotto 2025-03-14 X/20");
    }

    @Test
    void dateReplaysThatDaysWordWithoutCounting() {
        String daily = Run.of("jotto", "--daily").typing("/quit").play().out();

        assertThat(Run.of("jotto", "--date", "2025-03-14")
                        .typing("/quit")
                        .play()
                        .out())
                .isEqualTo(daily);
        assertThat(play("jotto --date 2025-03-14", "crane").out()).contains("You won");
        assertThat(records()).isEmpty();
    }

    private Outcome play(String command, String... lines) {
        String[] arguments = Stream.concat(
                        Stream.of(command.split(" ")), Stream.of("--file", WordFiles.write(home, "crane")))
                .toArray(String[]::new);
        return Run.of(arguments).home(home).atKeyboard().typing(lines).play();
    }

    private List<GameRecord> records() {
        return new RecordFile(DataFolder.at(home)).read().records();
    }
}
