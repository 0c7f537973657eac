package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.ReturningPlayer;
import wordgames.testing.Run;

class KeptCommandTest {
    private static final Path FIXTURES = Path.of("src/test/resources/data-folders");

    private final Path home;
    private final ReturningPlayer player;

    KeptCommandTest(@TempDir Path home) {
        this.home = home;
        this.player = new ReturningPlayer(home);
    }

    @Test
    void listsTheLatestFirstAndResumesOrDiscardsOne() {
        player.play("dragon --world cellar", "wait");
        player.waitFor(Duration.ofDays(1));
        player.play("jotto --level easy", "vozhd");
        assertThat(player.kept())
                .satisfiesExactly(
                        row -> assertThat(row).matches("\\w+  today 12:02 +Jotto, easy, turn 2 of 20"),
                        row -> assertThat(row).matches("\\w+  2025-03-14   .+, .+, score 0/\\d+"));

        assertThat(player.play("kept --resume " + player.keptId(1)).out()).contains("in 1 turn");
        assertThat(player.play("kept --discard " + player.keptId(0)).out()).startsWith("Discarded");
        assertThat(player.kept()).singleElement().asString().contains("Jotto");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kept --discard ../records", "kept --resume 1", "jotto --continue 1"})
    void unknownIdIsAnErrorThatPointsToTheList(String command) {
        Outcome outcome = player.play(command);
        assertThat(outcome.err()).contains("no kept game", "games kept");
        assertThat(outcome.exitCode()).isOne();
    }

    @Test
    void menuOffersTheGameLastLeftAndReachesEveryOther() {
        for (int game = 0; game < 10; game++) {
            player.play("jotto --level " + (game == 0 ? "hard" : "easy"), "vozhd");
        }
        assertThat(player.play("--plain", "u", "9", "2", "d").out())
                .containsSubsequence("c  Continue Jotto, easy", "Unfinished games (10)", "Discarded: Jotto, hard");
        assertThat(player.kept()).hasSize(9);
    }

    @Test
    void firstReleasesKeptGamesAreListedAndMoveOnlyWhenTakenUp() throws IOException {
        copy("first-release");
        Path old = home.resolve("adventures/dragon.sav");
        Run.of("dragon", "--continue", "--world", "dragon").home(home).play();
        assertThat(player.kept()).hasSize(2).anyMatch(row -> row.matches(".*Hot Water, .+, score 15/.*"));
        assertThat(old).exists();

        assertThat(player.play("dragon --continue --world dragon", "inventory").out())
                .contains("in 41 turns", "false teeth", "Waterworks cap");
        assertThat(player.play("dragon --continue --world cellar", "inventory").out())
                .contains("in 13 turns", "speckled egg");
        assertThat(old).doesNotExist();
        assertThat(player.kept()).hasSize(2);
    }

    @Test
    void firstReleasesRecordsAndFinishedDailyStand() throws IOException {
        copy("first-release");
        player.waitFor(Duration.ofDays(656));

        assertThat(player.play("jotto --daily").lines())
                .containsExactly("You have played today's word. A new one comes at midnight.", "Jotto 2026-12-30 X/20");
        assertThat(player.play("stats").out()).contains("Played 3, won 2 (66%), with hints 1", "Played 1, won 1");
    }

    @ParameterizedTest
    @CsvSource({
        "solo, crane, 'PLANT  hint 2   in: A   out: T'",
        "duel, /history, 'Your hint (0-5)'",
        "cellar, inventory, speckled egg"
    })
    void keptGamesOfVersionOneOpen(String id, String line, String shown) throws IOException {
        copy("version-1");
        Outcome outcome = player.play("kept --resume " + id, line);
        assertThat(outcome.out()).contains(shown);
        assertThat(outcome.err()).isEmpty();
    }

    private void copy(String fixture) throws IOException {
        Path from = FIXTURES.resolve(fixture);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, home.resolve(from.relativize(file)));
            }
        }
    }
}
