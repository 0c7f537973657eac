package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Run;

/** Strict play, the coach on request, repeated guesses and undo. */
class PlayerAidsTest {
    @TempDir
    Path folder;

    @Test
    void strictGuessMustBeAKnownWordThatFitsEveryHint() {
        assertThat(run("jotto --strict", "crane")
                        .typing("zxcvb", "baked", "moist", "baked", "crane")
                        .play()
                        .lines())
                .containsSubsequence(
                        "Invalid guess \"ZXCVB\": in strict play it must be a word that I know.",
                        "Invalid guess \"MOIST\": in strict play it must share 2 letters with BAKED, not 0.",
                        "Invalid guess \"BAKED\": in strict play it must not be a word that you have tried.",
                        "You won in 2 turns!");
    }

    @Test
    void strictHintSuggestsOnlyAGuessThatIsAllowed() {
        assertThat(run("jotto --strict --seed 3", "abcde", "fghij", "klmno", "pqrtu", "fklpq", "afkpv")
                        .typing("afkpv", "/hint")
                        .play()
                        .out())
                .containsPattern("4 words are still possible. Try (ABCDE|FGHIJ|KLMNO|PQRTU)");
    }

    @Test
    void coachComesAfterAnyGameAndPlayAgainIsAskedOnceMore() {
        assertThat(run("jotto", "crane")
                        .typing("/coach", "plant", "crane", "/coach", "y", "/quit", "/coach")
                        .play()
                        .out())
                .containsSubsequence("once it is over", "You won", "Skill", "Play again?", "JOTTO", "no guess");
    }

    @Test
    void repeatedGuessCostsATurnOnlyInAPipe() {
        Run run = run("jotto", "crane").typing("plant", "PLANT", "crane");

        assertThat(run.play().out()).contains("You won in 3 turns!");
        assertThat(run.atKeyboard().play().out()).contains("tried PLANT already", "You won in 2 turns!");
    }

    @Test
    void undoAsksAboutTheSameGuessAgainEvenOnceTheComputerIsStumped() {
        assertThat(run("jotto reverse", "crane")
                        .typing("/undo", "0", "/undo", "5", "/undo", "5", "y")
                        .play()
                        .out())
                .containsSubsequence(
                        "no answer to take back",
                        "What was your word? /undo",
                        "Your hint of 0 for CRANE is taken back.",
                        "Is CRANE your word? (Y/N): /undo\nI guess CRANE.",
                        "I found your word, CRANE, in 1 turn.");
    }

    @Test
    void undoInADuelTakesBackTheHintButNoGuess() {
        assertThat(run("jotto duel --opponent hard", "crane", "crate", "moist")
                        .typing("plant", "4", "/undo", "5", "y")
                        .play()
                        .out())
                .containsSubsequence("Turn 2 of 20\nYour guess: /undo", "is taken back", "in 1 turn.");
        assertThat(run("jotto", "crane").typing("plant", "/undo").play().out()).contains("cannot be taken back");
    }

    private Run run(String command, String... words) {
        return Run.of(Stream.concat(Stream.of(command.split(" ")), Stream.of("--file", WordFiles.write(folder, words)))
                .toArray(String[]::new));
    }
}
