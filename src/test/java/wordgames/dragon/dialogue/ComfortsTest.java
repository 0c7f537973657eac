package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.save.Moment;
import wordgames.dragon.world.file.WorldFiles;

class ComfortsTest {
    private final Conversation game = Conversation.inTheHouse();

    @TempDir
    Path folder;

    @Test
    void undoGoesBackTwoHundredSteps() {
        IntStream.range(0, 205).forEach(step -> game.say("wait"));
        IntStream.range(0, 205).forEach(step -> game.say("undo"));
        assertThat(game.turn()).isEqualTo(5);
    }

    @Test
    void undoTakesBackAWholeCommand() {
        Moment start = game.now();
        assertThat(game.say("take all", "undo")).isEqualTo("Undone: take all.");
        assertThat(game.now()).isEqualTo(start);
    }

    @Test
    void undoWorksAfterDeath() {
        game.say("down", "wait", "wait", "wait", "undo", "up");
        assertThat(game.placeOf("player")).isEqualTo("hall");
    }

    @Test
    void restartBeginsAfreshAndCanBeUndone() {
        Moment start = game.now();
        game.say("north", "restart");
        assertThat(game.now()).isEqualTo(start);
        game.say("undo");
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @Test
    void exitsNameOnlyThePlacesAlreadyVisited() {
        assertThat(game.say("north", "south", "exits"))
                .contains("That way: Yard.")
                .doesNotContain("Pantry");
    }

    @Test
    void goToWalksByKnownWays() {
        assertThat(game.say("north", "south", "east", "go to the yard")).startsWith("(going west, north)\nYard");
    }

    @Test
    void goToKnowsNoRoomThatWasNotVisited() {
        game.say("go to the loft");
        assertThat(game.turn()).isZero();
    }

    @Test
    void goToStopsAtDanger() {
        assertThat(game.say("down", "down", "go to hall")).contains("You stop short");
        assertThat(game.placeOf("player")).isEqualTo("pit");
    }

    @Test
    void findKnowsOnlyWhatWasSeen() {
        assertThat(game.say("find spade")).startsWith("You have not come across");
        assertThat(game.say("north", "south", "where is the spade?")).contains("Yard");
    }

    @Test
    void briefLeavesOutTheProseOfAKnownRoom() {
        assertThat(game.say("brief", "north")).contains("A muddy yard.");
        assertThat(game.say("south")).doesNotContain("A bare hall.");
        assertThat(game.say("verbose", "north")).contains("A muddy yard.");
    }

    @Test
    void mapShowsTheRoomsVisited() {
        assertThat(game.say("north", "map"))
                .containsSubsequence("Yard", "(you)", "Hall")
                .doesNotContain("Pantry");
    }

    @Test
    void transcriptHoldsCommandsAndRepliesUntilItIsStopped() {
        Path file = folder.resolve("story.txt");
        game.say("transcript " + file, "x egg", "x \u001b[31m", "transcript off", "north");
        assertThat(file).content().containsSubsequence("> x egg", "Speckled.").doesNotContain("yard", "\u001b");
    }

    @Test
    void transcriptNeverWritesToAFileOfAnotherKind() throws IOException {
        Path diary = Files.writeString(folder.resolve("diary"), "Dear diary");
        assertThat(game.say("transcript " + diary)).startsWith("Will not write");
        assertThat(diary).hasContent("Dear diary");
    }

    @Test
    void saveAndRestoreNeedAFileAndThenRememberIt() {
        assertThat(game.say("save", "look", "save")).startsWith("To which file?");
        game.say(folder.resolve("game").toString(), "north", "restore");
        assertThat(game.placeOf("player")).isEqualTo("hall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"restore pom.xml", "restore src", "restore no-such-file", "save src", "save a\0b"})
    void troubleWithAFileLeavesTheGameUntouched(String command) {
        game.say("north");
        Moment before = game.now();
        assertThat(game.say(command)).containsPattern("^(Cannot|This system cannot)");
        assertThat(game.now()).isEqualTo(before);
    }

    @Test
    void authorsCommandsWorkOnlyUnderDebug() {
        game.say("teleport loft", "summon spade");
        assertThat(Stream.of("player", "spade").map(game::placeOf)).containsExactly("hall", "yard");
    }

    @Test
    void authorMayTeleportSummonAndReload() throws IOException {
        String house = Files.readString(Path.of("src/test/resources/worlds/house.yaml"));
        Path file = Files.writeString(folder.resolve("house.yaml"), house);
        Conversation testing = new Conversation(WorldFiles.open(file.toString()), 1, true);

        testing.say("teleport loft", "summon brass-key", "take key");
        Files.writeString(file, "rooms: [");
        assertThat(testing.say("reload")).contains("house.yaml:");
        Files.writeString(file, house.replace("A dusty loft.", "A swept loft."));

        assertThat(testing.say("reload")).contains("A swept loft.");
        assertThat(testing.placeOf("brass-key")).isEqualTo("player");
    }
}
