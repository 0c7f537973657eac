package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class DragonSolveCommandTest {
    @ParameterizedTest
    @CsvSource({"dragon, 2025", "cellar, -7", "src/test/resources/worlds/winnable/ferry.yaml, 0"})
    void printsOnlyCommandsWhichWinWhenPipedIntoTheSameGame(String world, String seed) {
        Outcome solution =
                Run.of("dragon", "solve", "--world", world, "--seed", seed).play();
        Outcome game = Run.of("dragon", "--world", world, "--seed", seed)
                .input(solution.out())
                .play();

        assertThat(solution.err()).isEmpty();
        assertThat(solution.lines()).allMatch(line -> line.matches("[a-z0-9', ]+"));
        assertThat(game.out()).contains("You have won!").doesNotContain("I don't understand");
        assertThat(game.lines()).filteredOn(line -> line.startsWith("> ")).hasSameSizeAs(solution.lines());
    }

    @Test
    void withoutASeedItNamesTheOneItChoseOnStandardError() {
        Outcome fresh = Run.of("dragon", "solve", "--world", "cellar").play();
        String seed = fresh.err().replace("Seed: ", "").strip();

        assertThat(Run.of("dragon", "solve", "--world", "cellar", "--seed", seed)
                        .play())
                .isEqualTo(new Outcome(0, fresh.out(), ""));
    }

    @Test
    void unwinnableGamePrintsNoCommandsAndGivesTheCause() {
        String world = "src/test/resources/worlds/unwinnable/key-behind-its-lock.yaml";

        assertThat(Run.of("dragon", "solve", "--world", world, "--seed", "4").play())
                .isEqualTo(new Outcome(1, "", "Seed 4 cannot be won: \"steel-key\" is needed, and is out of reach.\n"));
    }

    @Test
    void helpOffersNoOptionOfPlay() {
        assertThat(Run.of("dragon", "solve", "--help").play().out())
                .contains("--world", "--seed")
                .doesNotContain("--plain");
    }
}
