package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import wordgames.testing.Pty;

/** The authors' tools from the packaged jar, on a terminal. */
class DragonToolsIT {
    @Test
    void solvePipedIntoTheGameWinsIt() {
        try (Pty pty = Pty.shell().run("games dragon solve --seed 11 | games dragon --seed 11")) {
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.screen()).contains("You have won!");
        }
    }

    @Test
    void solveWritesNoEscapeByteEvenToATerminal() throws IOException {
        try (Pty pty = Pty.shell().run("read -r; games dragon solve --world cellar --seed 1")) {
            Path bytes = pty.tap();
            pty.enter("");
            assertThat(pty.awaitExit()).isZero();
            pty.await("the commands to be recorded", screen -> bytes.toFile().length() > 100);

            assertThat(Files.readString(bytes)).contains("north").doesNotContain("\033");
        }
    }

    @Test
    void checkShowsAProgressBarAndThenTakesItAway() {
        try (Pty pty = Pty.play("dragon", "check", "cellar", "--seeds", "30", "--budget", "5000")) {
            pty.await("Playing");

            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.screen()).contains("Won 30 of 30 games").doesNotContain("Inspecting", "Playing");
        }
    }
}
