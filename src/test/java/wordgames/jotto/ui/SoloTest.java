package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;
import wordgames.words.WordList;

class SoloTest {
    @TempDir
    Path folder;

    @Test
    void titleAndInstructionsComeFirstThenTheTurnNumberAndPrompt() {
        assertThat(againstCrane().out())
                .startsWith("JOTTO\nFind my secret word")
                .endsWith("Turn 1 of 20\nYour guess: \n");
    }

    @Test
    void validGuessIsShownWithItsHint() {
        assertThat(againstCrane("plant").lines())
                .containsSequence("Your guess: plant", "PLANT  hint 2", "Turn 2 of 20");
    }

    @Test
    void invalidGuessesEmptyLinesAndCommandsCostNoTurn() {
        assertThat(againstCrane("tours", "", "#####", "/hint", "/in a", "/oops", "crane")
                        .lines())
                .contains("Invalid guess \"tours\": it must not end in S.", "You won in 1 turn!");
    }

    @Test
    void winShowsTheTurnsUsed() {
        assertThat(againstCrane("plant", "crane").lines()).containsSequence("CRANE  hint 5", "You won in 2 turns!");
    }

    @Test
    void lossAfterTwentyTurnsShowsTheSecret() {
        assertThat(againstCrane(Collections.nCopies(20, "plant").toArray(String[]::new))
                        .lines())
                .endsWith(
                        "Turn 20 of 20",
                        "Your guess: plant",
                        "PLANT  hint 2",
                        "You lost. The secret word was CRANE.",
                        "Play again? (Y/N): ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"y", "Y"})
    void yPlaysAgainFromTheTitle(String answer) {
        assertThat(againstCrane("crane", answer).lines()).containsSequence("Play again? (Y/N): " + answer, "JOTTO");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n", "yes", ""})
    void anyOtherAnswerEndsTheProgram(String answer) {
        Outcome outcome = againstCrane("crane", answer, "crane");

        assertThat(outcome.lines()).endsWith("Play again? (Y/N): " + answer);
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void historyShowsAllGuessesAndHintsAtOnceWithTheirMarks() {
        assertThat(againstCrane("plant", "moist", "/in a", "/out t", "/history").lines())
                .containsSequence(" 1. PLANT  hint 2   in: A   out: T", " 2. MOIST  hint 0   out: T");
    }

    @Test
    void quitCheatGoesStraightToThePlayAgainPrompt() {
        assertThat(againstCrane("QUIT").lines()).endsWith("Your guess: QUIT", "Play again? (Y/N): ");
    }

    @Test
    void hashCheatShowsTheSecretAtTheRightEdge() {
        assertThat(againstCrane("#####").lines()).contains(" ".repeat(67) + "Secret: CRANE");
    }

    @Test
    void cheatsAreInNeitherTheTitleNorTheHelp() {
        assertThat(againstCrane("/help").out()
                        + Run.of("jotto", "--help").play().out())
                .contains("/deduce", "--coach")
                .doesNotContain("#####", "QUIT");
    }

    @Test
    void secretsAreDrawnFromTheFileWithoutRepeats() {
        String file = WordFiles.write(folder, "crane", "plant", "moist");

        assertThat(secrets(3, "--file", file)).containsExactlyInAnyOrder("crane", "plant", "moist");
    }

    @Test
    void seedDecidesTheSecrets() {
        assertThat(secrets(3, "--seed", "1"))
                .isEqualTo(secrets(3, "--seed", "1"))
                .isNotEqualTo(secrets(3, "--seed", "2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing.txt", ".", "words.txt"})
    void fileThatCannotBeUsedIsAnErrorAndPlayGoesOnWithTheDefaultWord(String name) {
        WordFiles.write(folder, "apple");
        String file = folder.resolve(name).toString();

        Outcome outcome = Run.of("jotto", "--file", file).typing("joker").play();

        assertThat(outcome.err()).contains(file, "default word");
        assertThat(outcome.lines()).contains("You won in 1 turn!");
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void invalidWordInTheFileIsWarnedOfAndIgnored() {
        String file = WordFiles.write(folder, "apple", "planet", "tours", "CRANE");

        Outcome outcome = Run.of("jotto", "--file", file).typing("/hint").play();

        assertThat(outcome.err()).contains("must not repeat a letter", "exactly 5 letters", "must not end in S");
        assertThat(outcome.lines()).contains("1 word is still possible. Try CRANE.");
    }

    @Test
    void hintSaysWhenItsSuggestionCannotWin() {
        String file = WordFiles.write(folder, "abcde", "fghij", "klmno", "pqrtu", "fklpq");

        assertThat(Run.of("jotto", "--seed", "1", "--file", file)
                        .typing("afkpv", "/hint")
                        .play()
                        .lines())
                .containsSequence(
                        "4 words are still possible. Try FKLPQ.",
                        "That is not one of them, but it tells them apart well.");
    }

    @Test
    void levelsGoByFamiliarity() {
        List<String> easy = WordList.builtIn("jotto-easy.txt").words();
        List<String> normal = WordList.builtIn("jotto-normal.txt").words();

        assertThat(secrets(20, "--level", "easy")).isSubsetOf(easy);
        assertThat(secrets(20, "--level", "normal")).isSubsetOf(normal);
        assertThat(secrets(20, "--level", "hard"))
                .doesNotContainAnyElementsOf(easy)
                .doesNotContainAnyElementsOf(normal);
    }

    @Test
    void fileWithNoWordOfALevelGivesItsNearestThird() {
        String file = WordFiles.write(folder, "zxcvb", "about", "qwert");

        assertThat(secrets(2, "--file", file, "--level", "normal")).containsOnly("zxcvb");
    }

    private Outcome againstCrane(String... lines) {
        return Run.of("jotto", "--file", WordFiles.write(folder, "crane"))
                .typing(lines)
                .play();
    }

    private static List<String> secrets(int games, String... flags) {
        List<String> secrets = Run.of(
                        Stream.concat(Stream.of("jotto"), Stream.of(flags)).toArray(String[]::new))
                .input("#####\nquit\ny\n".repeat(games))
                .play()
                .lines()
                .stream()
                .filter(line -> line.contains("Secret: "))
                .map(line -> line.substring(line.length() - 5).toLowerCase(Locale.ROOT))
                .toList();
        assertThat(secrets).hasSize(games);
        return secrets;
    }
}
