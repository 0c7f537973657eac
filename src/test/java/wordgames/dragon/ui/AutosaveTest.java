package wordgames.dragon.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Outcome;
import wordgames.testing.ReturningPlayer;
import wordgames.testing.Run;

/** The ways in which an evening's play could be lost. */
class AutosaveTest {
    private static final Path HOUSE = Path.of("src/test/resources/worlds/house.yaml");
    private static final String QUESTION = "holds a save of another game";

    private final Path home;
    private final ReturningPlayer player;
    private final Path file;

    AutosaveTest(@TempDir Path home) {
        this.home = home;
        this.player = new ReturningPlayer(home);
        this.file = home.resolve("mine");
    }

    @Test
    void newGameMentionsTheKeptOneAndReplacesNothing() {
        play("north");
        assertThat(play("up").out()).contains("This is a new game", "Yard");
        play("score", "help");

        assertRooms("Loft", "Yard");
        assertThat(resume().out()).contains("A dusty loft.");
    }

    @Test
    void restartAndRestoreLeaveTheGameThatTheyReplace() {
        play("save " + file, "north then restart", "up", "restore " + file, "wait");
        assertRooms("Hall", "Loft", "Yard");
    }

    @Test
    void undoingARestartGoesOnInTheOldGamesFile() {
        play("north", "restart", "undo", "south", "up");
        assertRooms("Loft");
    }

    @Test
    void leavingRightAfterARestartSaysThatTheOldGameIsKept() {
        assertThat(play("north", "restart").out()).contains("Your earlier game is kept");
        assertThat(resume().out()).contains("A muddy yard.");
    }

    @Test
    void playingOnAfterAWinIsKeptButNotCountedAgain() {
        play("hit egg with hammer", "north", "bow", "undo");
        assertThat(resume("bow").out()).contains("You have won!");
        assertThat(player.records()).hasSize(1);
    }

    @Test
    void worldsThatShareAnIdDoNotShareAGame() throws IOException {
        Path twin = Files.copy(HOUSE, home.resolve("twin.yaml"));
        play("north");
        playIn(twin, List.of(), "up");
        assertThat(playIn(HOUSE, List.of("--continue")).out()).contains("A muddy yard.");

        Path moved = Files.move(twin, home.resolve("moved.yaml"));
        assertThat(playIn(moved, List.of("--continue")).out()).contains("A dusty loft.");
    }

    @Test
    void gameOverwritesItsOwnSaveUnaskedEvenAfterContinue() {
        assertThat(play("north", "save " + file, "south", "save").out()).doesNotContain(QUESTION);
        assertThat(resume("up", "save").out()).contains("Saved to " + file).doesNotContain(QUESTION);
    }

    @Test
    void saveAsksBeforeItOverwritesAnotherGamesEvenWithTheSameSeed() throws IOException {
        playIn(HOUSE, List.of("--seed", "1"), "north", "save " + file);
        String before = Files.readString(file);

        assertThat(playIn(HOUSE, List.of("--seed", "1"), "save " + file, "what?", "n")
                        .out())
                .containsSubsequence(QUESTION, "(Y/N)", "(Y/N)", "Not saved");
        assertThat(resume("restart", "save").out()).contains(QUESTION);
        assertThat(file).hasContent(before);

        play("save " + file, "y");
        assertThat(Files.readString(file)).isNotEqualTo(before);
    }

    @Test
    void bareRestoreOffersTheLastSaveEvenAfterContinue() {
        play("north", "save " + file, "south");

        assertThat(resume("restore", "n").out()).containsSubsequence("last save, " + file, "From which file?");
        assertThat(resume("restore", "y").out()).containsSubsequence("Restored from", "A muddy yard.");
    }

    @Test
    void pipedGameIsNeverAsked() {
        assertThat(Run.of("dragon", "--world", HOUSE.toString())
                        .typing("save " + file, "restart", "save", "restore")
                        .play()
                        .out())
                .containsSubsequence("Saved to", "Saved to", "Restored from")
                .doesNotContain("(Y/N)");
    }

    private void assertRooms(String... rooms) {
        assertThat(player.kept())
                .map(row -> row.replaceFirst(".*, (\\w+), score.*", "$1"))
                .containsExactlyInAnyOrder(rooms);
    }

    private Outcome play(String... lines) {
        return playIn(HOUSE, List.of(), lines);
    }

    private Outcome resume(String... lines) {
        return player.play("dragon --continue", lines);
    }

    private Outcome playIn(Path world, List<String> flags, String... lines) {
        return player.play(
                Stream.concat(Stream.of("dragon", "--world", world.toString()), flags.stream())
                        .toList(),
                List.of(lines));
    }
}
