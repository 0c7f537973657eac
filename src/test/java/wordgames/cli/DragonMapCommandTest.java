package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class DragonMapCommandTest {
    @Test
    void withoutAFileItPrintsTheLongWorldAndNothingElse() {
        Outcome outcome = Run.of("dragon", "map").play();

        assertThat(outcome.lines()).startsWith("digraph \"dragon\" {").endsWith("}");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void drawsAWorldThatCannotBeWon() {
        assertThat(Run.of("dragon", "map", "src/test/resources/worlds/unwinnable/key-behind-its-lock.yaml")
                        .play()
                        .out())
                .contains("-> \"vault\"", "key: steel-key");
    }

    @Test
    void missingWorldIsAnErrorThatListsTheBuiltInOnes() {
        Outcome outcome = Run.of("dragon", "map", "celar").play();

        assertThat(outcome.err()).contains("There is no world \"celar\"", "dragon, cellar");
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.exitCode()).isEqualTo(1);
    }
}
