package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Outcome;
import wordgames.testing.Pty;
import wordgames.testing.Run;

class BoardIT {
    @TempDir
    Path folder;

    @Test
    void allTwentyGuessesFitTheScreenAndTheResultOutlivesIt() {
        try (Pty pty = Pty.play("jotto", "--file", WordFiles.write(folder, "crane"))) {
            assertThat(pty.await("Your guess:")).contains("Find my secret word", "Turn 1 of 20");

            "bdfghijkmoquvwxyz".chars().forEach(first -> pty.enter((char) first + "lant"));
            pty.type("plant\rlapnt\rtours\r");
            assertThat(pty.await("it must not end in S")).contains("Turn 20 of 20", "Your guess:");

            pty.enter("moist");
            String board = pty.await("Play again?");
            assertThat(board.split("N  T  2", -1)).hasSize(20);
            assertThat(board).contains("20  M  O  I  S  T  0", "You lost.");

            pty.enter("n");
            assertThat(pty.awaitExit()).isZero();
            assertThat(pty.screen()).contains("The secret word was CRANE.").doesNotContain("Notepad");
        }
    }

    @Test
    void marksShowInEveryGuessAndTheSecretInTheTopRightCorner() {
        try (Pty pty = Pty.play("jotto", "--file", WordFiles.write(folder, "crane"))) {
            pty.await("Your guess:");
            pty.type("plant\rplane\r/deduce\r/in a\r/out l\r#####\r");

            String board = pty.await("Secret: CRANE");
            assertThat(board).contains("P  l [A] N  t ", "P  l [A] N [E]", "[A] B  C  D [E]");
            assertThat(board.lines().findFirst().orElseThrow()).hasSize(80).endsWith("Secret: CRANE");

            pty.resize(20, 5);
            pty.await("2. PLANE  hint 3");
            pty.enter("moist");
            assertThat(pty.await("3. MOIST  hint 0")).contains("Turn 4 of 20", "Your guess:");
            pty.resize(80, 24);
            pty.await("3  m  o  i  s  t  0");
        }
    }

    @Test
    void guessIsEditedAsInAShellOnAnAsciiBoardThatKeepsItsWarnings() {
        try (Pty pty = Pty.shell()) {
            pty.run("LC_ALL=C games jotto --file '" + WordFiles.write(folder, "apple", "crane") + "'");
            assertThat(pty.await("Your guess:")).contains("apple");

            pty.type("wrong");
            pty.press("C-u");
            pty.type("plntx word");
            pty.press("C-w", "BSpace", "BSpace", "Left", "Left", "a", "Enter");

            assertThat(pty.await("P  L  A  N  T  2 **..."))
                    .matches("\\p{ASCII}*")
                    .doesNotContain("?");
        }
    }

    @Test
    void ctrlCKeepsTheGameAndItsWordAndTabCompletesCommands() {
        try (Pty pty = Pty.play("jotto", "--file", WordFiles.write(folder, "crane"))) {
            pty.await("Your guess:");
            pty.type("plant\r/ou\tt\r");
            pty.await("P  L  A  N  t  2");
            pty.press("C-c");
            pty.awaitExit();
            assertThat(pty.screen()).contains("Your game is kept").doesNotContain("CRANE");
            pty.run("games jotto --continue").await("P  L  A  N  t  2");
        }
    }

    @Test
    void duelShowsBothSidesGuesses() {
        try (Pty pty = Pty.play("jotto", "duel", "--file", WordFiles.write(folder, "crane"))) {
            pty.await("Your guess:");
            pty.type("plant\r5\ry\r");

            assertThat(pty.await("Play again?")).contains("P  L  A  N  T  2", "CRANE 5", "I found your word");
        }
    }

    @Test
    void hintsDeductionAndTheCoachFitInSixteenMegabytes() {
        Outcome outcome = Run.of("jotto", "--seed", "1", "--coach")
                .typing("/hint", "/deduce", "plant", "/hint", "/quit")
                .playJar("-Xmx16m");

        assertThat(outcome.out()).contains("words are still possible", "Skill");
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void plainGameNeverLoadsTheSolver() {
        Outcome outcome =
                Run.of("jotto", "--seed", "1").typing("plant", "/quit").playJar("-verbose:class");

        assertThat(outcome.out()).contains("wordgames.jotto.Game ").doesNotContain("wordgames.jotto.solver.Solver ");
    }
}
