package wordgames.dragon.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Pty;

class AdventureIT {
    private static final String HOUSE =
            Path.of("src/test/resources/worlds/house.yaml").toAbsolutePath().toString();

    @Test
    void promptHasAStatusLineCompletionAndHistory() {
        try (Pty pty = Pty.play("dragon", "--world", HOUSE)) {
            assertThat(pty.await("Turns 0")).containsPattern("Hall +Strength 10 +Score 0/7");
            pty.enter("exami\tham\t");
            assertThat(pty.await("Turns 1")).contains("> examine hammer", "Heavy.");
            pty.press("Up", "Enter");
            pty.await("Turns 2");
            pty.enter("north");
            assertThat(pty.await("Turns 3")).containsPattern("Yard +Strength");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"INT", "HUP", "TERM", "KILL"})
    void gameIsKeptWhenASignalEndsIt(String signal) {
        try (Pty pty = Pty.play("dragon", "--world", HOUSE)) {
            pty.await("Turns 0");
            pty.enter("north");
            pty.await("Turns 1");
            pty.enter("wait");
            pty.await("Turns 2");
            pty.signal(signal);
            pty.awaitExit();
            assertThat(pty.run("games dragon --continue").await("Turns")).contains("A muddy yard.");
        }
    }
}
