package wordgames.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordgames.testing.Pty;

class LauncherIT {
    @Test
    void digitsAndArrowsStartGamesThatComeBackToTheMenu() {
        try (Pty pty = Pty.play()) {
            assertThat(pty.await("> 1  Jotto")).contains("Usage: games");
            pty.type("1");
            pty.await("Your guess");
            pty.enter("quit");
            pty.await("Play again");
            pty.enter("n");
            pty.await("> 1  Jotto");

            pty.press("Down", "Enter");
            pty.await("0 of 7");
            pty.press("C-d");
            pty.await("> 2  Hangman");

            pty.type("q");
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.modes()).contains(" echo ").doesNotContain("speed 0");
        }
    }

    @Test
    void lineModeHasAMenuToo() {
        try (Pty pty = Pty.play("--plain")) {
            pty.await("Your choice");
            pty.enter("2");
            pty.await("Enter move");
            assertThat(pty.ask("alternate_on")).isEqualTo("0");
            pty.press("C-d");
            pty.await("the menu again", screen -> screen.strip().endsWith("Your choice:"));
            pty.enter("0");
            assertThat(pty.awaitExit()).isZero();
        }
    }

    @Test
    void aReportStaysUntilEnterIsPressed() {
        try (Pty pty = Pty.play()) {
            pty.await("7  Your results");
            pty.type("7");
            pty.await("Press Enter for the menu");
            pty.enter("");
            pty.await("> 7  Your results");
        }
    }
}
