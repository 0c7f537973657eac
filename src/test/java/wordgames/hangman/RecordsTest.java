package wordgames.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.storage.GameName;
import wordgames.storage.GameRecord;
import wordgames.testing.Outcome;
import wordgames.testing.ReturningPlayer;
import wordgames.testing.Run;
import wordgames.words.BuiltInWords;
import wordgames.words.Deck;

/** What a game leaves in the data folder: its record, or itself. */
class RecordsTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 3, 14);
    private static final String DAILY_WORD =
            Deck.wordOf(TODAY, BuiltInWords.secrets(Optional.empty()).words());

    @TempDir
    private Path home;

    private Path file;
    private ReturningPlayer player;

    @BeforeEach
    void writeWords() throws IOException {
        file = Files.writeString(home.resolve("words.txt"), "ox - pulls a plough\n");
        player = new ReturningPlayer(home);
    }

    private Outcome onFile(String flags, String... lines) {
        return player.play(
                Stream.concat(Stream.of(("hangman " + flags).split(" ")), Stream.of("--file", file.toString()))
                        .toList(),
                List.of(lines));
    }

    @Test
    void finishedGameIsRecordedWithItsModeAndMissesAndEndsWithTheAverage() {
        assertThat(onFile("", "e", "o", "x").out()).contains("Your average is 1.0 misses");
        Stream.of("--evil", "--level hard", "--misses 9").forEach(flags -> onFile(flags, "o", "x"));

        assertThat(player.records())
                .startsWith(new GameRecord(GameName.HANGMAN, "classic", true, 1, false, TODAY, false))
                .extracting(GameRecord::mode)
                .containsExactly("classic", "evil", "hard", "classic-9");
        assertThat(player.kept()).isEmpty();
    }

    @Test
    void cluesAndHintsMarkTheGameAsHintedButAWholeWordDoesNot() {
        Stream.of("/clue", "/hint", "/help").forEach(help -> onFile("", help, "/word ox"));

        assertThat(player.records()).extracting(GameRecord::hinted).containsExactly(true, true, false);
    }

    @Test
    void pipedSeededReplayedCheatedTwoPlayerAndUnfinishedGamesAreNotRecorded() {
        Run.of("hangman", "--file", file.toString()).home(home).typing("o", "x").play();
        onFile("--seed 1", "o", "x");
        onFile("--date 2025-03-01", "o", "x");
        onFile("", "e");
        player.play("hangman --server 0", "/word calpoly");
        player.play("hangman --two-players", "ox", "", "o", "x");

        assertThat(player.records()).isEmpty();
    }

    @Test
    void leftGameKeepsItsSecretAndComesBackWithItsSettingsEvenIfTheListHasChanged() throws IOException {
        assertThat(onFile("--misses 3", "e", "/clue", "/word ax").out())
                .contains("Your game is kept")
                .doesNotContain("OX");
        Files.writeString(file, "elk\n");

        assertThat(player.play("hangman --continue", "/word ax", "o", "x", "y").out())
                .containsSubsequence(
                        "Guesses: 2 of 3   Missed: E ?",
                        "Clue: pulls a plough",
                        "already guessed AX",
                        "You have won!",
                        "_ _ _\nGuesses: 0 of 3");
        assertThat(player.records()).singleElement().matches(GameRecord::hinted);
    }

    @Test
    void wordsToPractiseComeBackWithAKeptGame() {
        onFile("--misses 1", "e", "y", "o");

        assertThat(player.play("hangman --continue", "x", "n").out()).contains("Words to practise: OX.");
    }

    @Test
    void evilOpponentComesBackWithItsChoicesOrGoesOnWithoutItsFile() throws IOException {
        Files.writeString(file, "cat\nbat\nhat\n");
        onFile("--evil", "a", "/word cat");
        assertThat(player.play("hangman --continue", "b").out()).contains("Missed: ? B");

        Files.delete(file);
        assertThat(player.play("hangman --continue", "h", "t").out()).contains("You have won! The word was HAT.");
    }

    @Test
    void keptGameOfVersionOneOpensWhole() throws IOException {
        Path fixture = Path.of("src", "test", "resources", "hangman", "kept-version-1.properties");
        Files.copy(fixture, Files.createDirectories(home.resolve("kept")).resolve("27aef2.properties"));

        assertThat(player.play("hangman --continue").lines())
                .containsSubsequence("_ _ É   _ _ _ É", "Guesses: 2 of 9   Missed: Z ?", "Clue: a cold drink");
    }

    @Test
    void dailyWordIsOneAttemptThatCanBeLeftAndIsShownAgainOnceFinished() {
        assertThat(player.play("hangman --daily").out()).doesNotContainIgnoringCase(DAILY_WORD);
        assertThat(player.play("hangman --daily", "/word zzz").out()).doesNotContainIgnoringCase(DAILY_WORD);
        String headline = "Hangman 2025-03-14: won, 1 of 7 misses";

        assertThat(player.play("hangman --daily", "/word " + DAILY_WORD).lines())
                .contains(headline);
        assertThat(player.play("hangman --daily").out())
                .containsSubsequence("Guesses: 1 of 7", "You have played", headline, "- +")
                .doesNotContain("Enter move");
        assertThat(player.records()).singleElement().matches(GameRecord::daily);
    }

    @Test
    void wordOfTheDayFromAFileDoesNotUseUpTheRealOne() {
        onFile("--daily", "o", "x");

        assertThat(player.play("hangman --daily").out()).contains("Enter move");
    }

    @Test
    void unwritableDataFolderDoesNotStopPlayAndLeavingThenShowsTheWord() {
        player = new ReturningPlayer(file);
        Outcome outcome = onFile("", "o", "x", "y", "e");

        assertThat(outcome.out()).containsSubsequence("You have won!", "Play again?", "Missed: E", "The word was OX.");
        assertThat(outcome.err().lines()).hasSize(1);
        assertThat(outcome.exitCode()).isZero();
    }
}
