package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.storage.GameRecord;
import wordgames.testing.Outcome;
import wordgames.testing.ReturningPlayer;
import wordgames.testing.Run;

class ResumingTest {
    private final Path home;
    private final ReturningPlayer player;

    ResumingTest(@TempDir Path home) {
        this.home = home;
        this.player = new ReturningPlayer(home);
    }

    @Test
    void gameComesBackWithItsGuessesMarksHintsAndSettings() {
        assertThat(begin("jotto --strict", "plant", "/in a", "/out t").out())
                .contains("Your game is kept")
                .doesNotContain("CRANE");
        player.play("jotto --continue", "/hint");

        assertThat(player.play("jotto --continue", "moist", "crane").out())
                .containsSubsequence("1. PLANT  hint 2   in: A   out: T", "Turn 2 of 20", "strict", "won in 2 turns");
        assertThat(player.records())
                .extracting(GameRecord::mode, GameRecord::hinted)
                .containsExactly(tuple("classic-strict", true));
        assertThat(player.kept()).isEmpty();
    }

    @Test
    void leavingDoesNotWashAPeekOrASeedClean() {
        begin("jotto", "#####");
        begin("jotto --seed 1", "plant");

        assertThat(player.play("jotto --continue", "crane").out()).contains("won in 2 turns");
        assertThat(player.play("jotto --continue", "crane").out()).contains("won in 1 turn");
        assertThat(player.records()).isEmpty();
    }

    @Test
    void gameInWhichNothingWasDoneIsNotKept() {
        assertThat(begin("jotto", "/help", "tours").out()).contains("The secret word was CRANE.");
        begin("jotto reverse");
        assertThat(player.kept()).isEmpty();
    }

    @Test
    void gameGoesOnWhenItsWordFileHasGone() throws IOException {
        player.play(List.of("jotto", "--file", WordFiles.write(home, "zxcvb")), List.of("plant"));
        Files.delete(home.resolve("words.txt"));

        Outcome outcome = player.play("jotto --continue", "/hint", "zxcvb", "/coach");
        assertThat(outcome.out()).contains("won in 2 turns", "Skill");
        assertThat(outcome.err()).contains("words.txt", "built-in words");
    }

    @Test
    void duelAndReverseComeBackAtTheSameQuestion() {
        for (Outcome left :
                List.of(player.play("jotto duel", "vozhd", "1", "vozhk"), player.play("jotto reverse", "1", "2"))) {
            List<String> questions = Pattern.compile("I guess \\w{5}\\. ")
                    .matcher(left.out())
                    .results()
                    .map(MatchResult::group)
                    .toList();
            assertThat(player.play("kept --resume " + player.keptId(1)).out())
                    .contains(questions.get(questions.size() - 1));
        }
    }

    @Test
    void deduceIsRememberedUntilItIsSwitchedOff() {
        begin("jotto", "/deduce");
        assertThat(begin("jotto", "moist", "/deduce").out()).contains("Out: I M O S T", "Deduction is off.");
        assertThat(begin("jotto", "moist").out()).doesNotContain("Out:");
    }

    @Test
    void pipedRunMayContinueAGameButChangesNothing() {
        begin("jotto", "plant");

        assertThat(Run.of("jotto", "--continue")
                        .home(home)
                        .typing("crane")
                        .play()
                        .out())
                .contains("won in 2 turns");
        assertThat(player.kept()).singleElement().asString().endsWith("Jotto, turn 2 of 20");
    }

    @Test
    void continueTakesNoFlagThatChoosesAGame() {
        assertThat(player.play("jotto --continue --level easy").exitCode()).isEqualTo(2);
    }

    private Outcome begin(String command, String... lines) {
        return player.play(
                Stream.concat(Stream.of(command.split(" ")), Stream.of("--file", WordFiles.write(home, "crane")))
                        .toList(),
                List.of(lines));
    }
}
