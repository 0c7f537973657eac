package wordgames.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

/** Hangman on a teacher's list. */
class ClassroomTest {
    @TempDir
    private Path folder;

    private Outcome play(String list, List<String> flags, String... lines) throws IOException {
        String file = Files.writeString(folder.resolve("list.csv"), list).toString();
        return Run.of(Stream.concat(Stream.of("hangman", "--file", file), flags.stream())
                        .toArray(String[]::new))
                .typing(lines)
                .play();
    }

    @Test
    void categoryChoosesFromTheListsOwnColumnAndIsShown() throws IOException {
        assertThat(play(
                                "Word,Category\nox,farm\ncrème brûlée,food\n",
                                List.of("--category", "Food"),
                                "/word creme-brulee")
                        .lines())
                .containsSubsequence(
                        "Category: food", "_ _ _ _ _   _ _ _ _ _ _", "You have won! The word was CRÈME BRÛLÉE.");
    }

    @Test
    void runEndsWithTheWordsThatWereMissedEachOnce() throws IOException {
        assertThat(play(
                                "ox\nelk\n",
                                List.of("--misses", "1"),
                                "o",
                                "x",
                                "y",
                                "o",
                                "x",
                                "y",
                                "o",
                                "x",
                                "y",
                                "o",
                                "x",
                                "n")
                        .lines())
                .endsWith("Words to practise: ELK.");
    }

    @Test
    void hintNeverFindsTheLastLetterAndAMissingClueIsSaidSo() throws IOException {
        assertThat(play("zq\n", List.of(), "/hint", "/hint", "/clue").out())
                .containsSubsequence("Z _", "Only one letter is left", "no clue")
                .doesNotContain("You have won");
    }

    @Test
    void evilOpponentHoldsOnlyPhrasesOfOneShapeAndHasNoClue() throws IOException {
        assertThat(play("1. a bc - one\n2. x yz - two\n3. ab c\n4. xy z", List.of("--evil"), "/clue", "a")
                        .out())
                .containsSubsequence("so there is no clue", "Missed: A");
    }

    @Test
    void secondPlayersSecretIsNotEchoedEvenWhenItIsRefused() {
        assertThat(Run.of("hangman", "--two-players")
                        .typing("yak5", "Sea lion", "it barks", "/clue")
                        .play()
                        .out())
                .containsSubsequence("cannot be the secret", "_ _ _   _ _ _ _", "Clue: it barks")
                .doesNotContain("yak", "lion");
    }

    @Test
    void unknownBuiltInCategoryIsAnsweredWithTheKnownOnes() {
        Outcome outcome = Run.of("hangman", "--category", "cars").play();

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).contains("no category \"cars\"; choose from animals, body, food");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "27", "many"})
    void missLimitOutOfRangeIsWrongUsage(String limit) {
        assertThat(Run.of("hangman", "--offline", "--misses", limit).play().exitCode())
                .isEqualTo(2);
    }
}
