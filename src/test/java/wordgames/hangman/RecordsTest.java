package wordgames.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.storage.DataFolder;
import wordgames.storage.GameName;
import wordgames.storage.GameRecord;
import wordgames.storage.RecordFile;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class RecordsTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 3, 14);

    @TempDir
    private Path home;

    private String file;

    @BeforeEach
    void writeWords() throws IOException {
        file = Files.writeString(home.resolve("words.txt"), "ox\n").toString();
    }

    private Run game(String... flags) {
        List<String> arguments = new ArrayList<>(List.of("hangman", "--file", file));
        arguments.addAll(List.of(flags));
        return Run.of(arguments.toArray(String[]::new)).home(home).typing("e", "o", "x");
    }

    private List<GameRecord> records() {
        return new RecordFile(DataFolder.at(home)).read().records();
    }

    @Test
    void finishedGameIsRecordedWithItsModeAndMisses() {
        game().atKeyboard().play();
        game("--evil").atKeyboard().play();
        game("--level", "hard").atKeyboard().play();
        assertThat(records()).extracting(GameRecord::mode).containsExactly("classic", "evil", "hard");
        assertThat(records()).startsWith(new GameRecord(GameName.HANGMAN, "classic", true, 1, false, TODAY, false));
    }

    @Test
    void pipedSeededReplayedCheatedAndUnfinishedGamesAreNotRecorded() {
        game().play();
        game("--seed", "1").atKeyboard().play();
        game("--date", "2025-03-01").atKeyboard().play();
        game().typing("e").atKeyboard().play();
        Run.of("hangman", "--server", "0")
                .home(home)
                .typing("c", "a", "l", "p", "o", "y")
                .atKeyboard()
                .play();
        assertThat(records()).isEmpty();
    }

    @Test
    void dailyWordIsPlayedOnceADay() {
        String headline = "Hangman 2025-03-14: won, 1 of 7 misses";
        assertThat(game("--daily").atKeyboard().play().lines()).endsWith(headline, "- + +");
        assertThat(game("--daily").atKeyboard().play().out()).contains(headline).doesNotContain("Enter move");
        assertThat(records()).hasSize(1);
    }

    @Test
    void leavingTheDailyWordLosesItOnceALetterHasBeenTried() {
        assertThat(game("--daily").typing().atKeyboard().play().out()).doesNotContain("OX");
        assertThat(game("--daily").typing("e").atKeyboard().play().lines()).endsWith("The word was OX.");
        assertThat(game("--daily").atKeyboard().play().lines()).endsWith("Hangman 2025-03-14: lost, 1 of 7 misses");
    }

    @Test
    void unwritableDataFolderDoesNotStopPlay() {
        Outcome outcome = game().home(Path.of(file)).atKeyboard().play();
        assertThat(outcome.out()).containsSubsequence("You have won!", "not recorded", "Play again?");
        assertThat(outcome.exitCode()).isZero();
    }
}
