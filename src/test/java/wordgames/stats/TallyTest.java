package wordgames.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.storage.GameName;
import wordgames.storage.GameRecord;

class TallyTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 3, 2);

    @ParameterizedTest
    @CsvSource({"'', 0, 0", "WWWLW, 1, 3", "LWW, 2, 2", "WWL, 0, 2", "W-W--, 2, 2"})
    void aStreakIsGamesWonInARow(String days, int current, int best) {
        assertThat(dailyGames(days).streak()).isEqualTo(new Tally.Streak(current, best));
    }

    @ParameterizedTest
    @CsvSource({"'', 0, 0", "WWW, 3, 3", "WW-, 2, 2", "WW--, 0, 2", "WWL, 0, 2", "WWW-W, 1, 3", "WLW-, 1, 1"})
    void aDailyStreakEndsWithALossOrAMissedDay(String days, int current, int best) {
        assertThat(dailyGames(days).dailyStreak(TODAY)).isEqualTo(new Tally.Streak(current, best));
    }

    /** One character a day, ending today: Won, Lost or not played. */
    private static Tally dailyGames(String days) {
        List<GameRecord> records = new ArrayList<>();
        for (int i = 0; i < days.length(); i++) {
            if (days.charAt(i) != '-') {
                LocalDate date = TODAY.minusDays(days.length() - 1L - i);
                records.add(new GameRecord(GameName.JOTTO, "classic", days.charAt(i) == 'W', 6, false, date, true));
            }
        }
        return new Tally(records);
    }
}
