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
    void finishedGameEndsWithTheStreakAndTheAverageOfItsMode() {
        play("jotto --strict", "crane");
        assertThat(play("jotto", "plant", "crane", "y", "plant", "/quit").lines())
                .containsSubsequence(
                        "Streak 2, best 2. Your average is 2.0 turns, over 1 win.",
                        "Streak 0, best 2. Your average is 2.0 turns, over 1 win.");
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
