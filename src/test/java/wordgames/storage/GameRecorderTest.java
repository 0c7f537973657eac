package wordgames.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.storage.GameName.HANGMAN;
import static wordgames.storage.GameName.JOTTO;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.storage.GameRecorder.Help;

class GameRecorderTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 3, 1);

    @TempDir
    Path folder;

    /** Ten to midnight on {@code TODAY}, in a zone where it is already tomorrow in Greenwich. */
    private Instant now = Instant.parse("2025-03-02T07:50:00Z");

    private final Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.ofHours(-8));

    @Test
    void aGameThatRunsPastMidnightBelongsToTheLocalDayItBegan() {
        GameRecorder.Entry entry = recorder(JOTTO).begin("easy");
        now = now.plus(Duration.ofHours(1));

        assertThat(entry.finish(true, 6, Help.NONE)).isEmpty();
        assertThat(records()).containsExactly(new GameRecord(JOTTO, "easy", true, 6, false, TODAY, false));
    }

    @Test
    void aHintedGameIsMarked() {
        recorder(JOTTO).begin("classic").finish(true, 6, Help.HINTED);

        assertThat(records()).singleElement().matches(GameRecord::hinted);
    }

    @Test
    void cheatedSeededAndReplayedGamesAreNotRecorded() {
        recorder(JOTTO).begin("classic").finish(true, 1, Help.CHEATED);
        GameRecorder.of(JOTTO, DataFolder.at(folder), clock, true)
                .begin("classic")
                .finish(true, 1, Help.NONE);
        recorder(JOTTO).replaying(TODAY).begin("classic").finish(true, 1, Help.NONE);

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theDailyGameCountsOnceADayEvenInTwoWindows() {
        GameRecorder.Entry first = recorder(JOTTO).daily().begin("classic");
        GameRecorder.Entry second = recorder(JOTTO).daily().begin("classic");
        first.finish(false, 20, Help.NONE);
        second.finish(true, 1, Help.NONE);

        GameRecord lost = new GameRecord(JOTTO, "classic", false, 20, false, TODAY, true);
        assertThat(records()).containsExactly(lost);
        assertThat(recorder(JOTTO).daily().alreadyPlayed("classic")).contains(lost);
    }

    @Test
    void aPlayedDailyBlocksNoOtherGameReplayOrDay() {
        recorder(JOTTO).daily().begin("classic").finish(true, 5, Help.NONE);

        assertThat(recorder(HANGMAN).daily().alreadyPlayed("classic")).isEmpty();
        assertThat(recorder(JOTTO).replaying(TODAY).alreadyPlayed("classic")).isEmpty();
        assertThat(recorder(JOTTO).alreadyPlayed("classic")).isEmpty();
        now = now.plus(Duration.ofHours(1));
        assertThat(recorder(JOTTO).daily().alreadyPlayed("classic")).isEmpty();
    }

    @Test
    void anUnwritableDataFolderGivesAWarningAndNeverStopsPlay() throws IOException {
        DataFolder blocked = DataFolder.at(Files.createFile(folder.resolve("a file")));

        assertThat(GameRecorder.of(JOTTO, blocked, clock, false)
                        .daily()
                        .begin("classic")
                        .finish(true, 6, Help.NONE))
                .hasValueSatisfying(warning -> assertThat(warning).contains("not recorded", "a file"));
    }

    private GameRecorder recorder(GameName game) {
        return GameRecorder.of(game, DataFolder.at(folder), clock, false);
    }

    private List<GameRecord> records() {
        return new RecordFile(DataFolder.at(folder)).read().records();
    }
}
