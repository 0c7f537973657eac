package wordgames.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.Pty;
import wordgames.testing.Run;

class HangmanIT {
    @Test
    void boardTakesOneKeyAMoveAndLeavesTheResultBehind() {
        try (Pty pty = Pty.play("hangman", "--server", "0")) {
            pty.await("_ _ _ _ _ _ _");
            pty.press("Left", "Up", "F1", "F5", "Home", "M-b", "Enter", "l");
            assertThat(pty.await("_ _ L _ _ L _")).contains("Guesses: 0 of 7", "Hits:    L");
            pty.type("4");
            pty.await("Invalid move");
            pty.type("xx");
            assertThat(pty.await("already guessed X")).contains("Guesses: 1 of 7", "Missed:  X");
            pty.type("capoyy");
            assertThat(pty.await("Play again? (Y/N): y")).contains("You have won!");
            pty.press("BSpace");
            pty.enter("n");
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.screen())
                    .contains("You have won! The word was CALPOLY.")
                    .doesNotContain("Guesses");
        }
    }

    @Test
    void boardSurvivesShrinkingAndCtrlCKeepsTheLastResult() {
        try (Pty pty = Pty.play("hangman", "--server", "0")) {
            pty.await("Enter move:");
            pty.resize(30, 5);
            pty.type("b");
            pty.await("Guesses: 1 of 7   Missed: B");
            pty.resize(80, 24);
            pty.await("H A N G M A N");
            pty.type("defghi");
            pty.await("(x_x)");
            pty.press("C-c");
            assertThat(pty.awaitExit()).isEqualTo(130);
            assertThat(pty.screen()).contains("You have lost. The word was CALPOLY.");
        }
    }

    @Test
    void slashOpensACommandLineAndCtrlCKeepsTheGameAndItsSecret() {
        try (Pty pty = Pty.play("hangman", "--server", "0")) {
            pty.await("Enter move:");
            pty.type("/");
            pty.await("Show a letter");
            pty.enter("hint");
            assertThat(pty.await("C _ _ _ _ _ _")).contains("Guesses: 0 of 7");
            pty.press("C-c");
            assertThat(pty.awaitExit()).isEqualTo(130);
            assertThat(pty.screen()).contains("Your game is kept").doesNotContain("CALPOLY");
        }
    }

    @Test
    void secondPlayersSecretIsNeverShownWhileItIsTyped() {
        try (Pty pty = Pty.play("hangman", "--two-players")) {
            pty.await("Secret:");
            pty.enter("zuzu");
            assertThat(pty.await("A clue")).doesNotContain("zuzu");
            pty.enter("");
            pty.await("_ _ _ _");
            pty.type("zu");
            pty.await("You have won!");
            pty.enter("y");
            pty.await("Secret:");
            pty.enter("ox");
            pty.await("A clue");
            pty.enter("");
            assertThat(pty.await("Guesses: 0 of 7")).contains("_ _").doesNotContain("ox");
        }
    }

    @Test
    void reverseNumbersThePlacesOnTheBoard() {
        try (Pty pty = Pty.play("hangman", "reverse")) {
            pty.await("How many letters");
            pty.enter("5");
            pty.await("1 2 3 4 5");
            pty.enter("no");
            pty.await("Guesses: 1 of 7");
            pty.press("C-d");
            assertThat(pty.awaitExit()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--evil", "--level=hard", "--category=animals", "reverse"})
    void playsInSixteenMegabytesInATurkishLocale(String mode) {
        Outcome outcome =
                Run.of("hangman", mode).typing("I", "6", "no", "/clue").playJar("-Xmx16m", "-Duser.language=tr");
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.out()).containsPattern("Missed: [A-Z]|I _|_ I").matches("\\p{ASCII}*");
    }
}
