package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.save.Moment;

/** Kinds of fault that other adventure engines have shipped. */
class KnownFaultsTest {
    private final Conversation game = Conversation.inTheHouse();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"take brass key and all", "take all and brass key"})
    void listWithAllDropsNoNameAndRepeatsNone(String command) {
        assertThat(game.say(command)).containsOnlyOnce("brass key").contains("iron key", "egg", "hammer", "bun");
    }

    @Test
    void answerToWhichIsKeptForTheFirstOfTwoNouns() {
        assertThat(game.say("put key in box", "iron")).contains("You put the iron key in the box.");
    }

    @Test
    void answerToWhichIsKeptForTheSecondOfTwoNouns() {
        assertThat(game.say("take egg", "north", "put egg in pot", "red")).endsWith("You put the egg in the red pot.");
    }

    @Test
    void answersToWhichAreKeptForBothNouns() {
        assertThat(game.say("take keys", "north", "put key in pot", "brass", "blue"))
                .endsWith("You put the brass key in the blue pot.");
    }

    @ParameterizedTest
    @CsvSource({"zzzz egg in box, put", "put zzzz in box, egg", "put egg in zzzz, box"})
    void oopsMendsTheVerbOrEitherNoun(String slip, String word) {
        assertThat(game.say(slip, "oops " + word)).contains("You put the egg in the box.");
    }

    @Test
    void againRepeatsACommandWithItsNouns() {
        assertThat(game.say("take hammer", "up", "hit owl with hammer", "again"))
                .contains("the owl with the hammer");
    }

    @Test
    void againRepeatsAnAnsweredQuestionWithoutAskingIt() {
        assertThat(game.say("x key", "iron", "g", "g")).isEqualTo("Rusty.");
    }

    @Test
    void oneUndoTooManyIsHarmless() {
        Moment start = game.now();
        assertThat(game.say("take egg", "undo", "undo")).isEqualTo("There is nothing to undo.");
        assertThat(game.now()).isEqualTo(start);
    }

    @Test
    void parserAndPronounsAreFreshAfterARestoreInAnotherRun() {
        Path file = folder.resolve("game");
        game.say("north", "save " + file);
        Conversation later = Conversation.inTheHouse();

        later.say("x egg", "take key", "restore " + file);

        assertThat(later.say("again")).isEqualTo("There is no command to repeat.");
        assertThat(later.say("take it")).startsWith("I am not sure what \"it\" means");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.v1.sav", "My Game. Then North, and Back", "a\\b %s.sav"})
    void fileNameIsNeverTakenForAChain(String name) {
        game.say("take egg. save " + folder + "/" + name);
        assertThat(folder.resolve(name)).exists();
        assertThat(game.turn()).isOne();
    }

    @Test
    void fullStopAfterSaveIsNoFileName() {
        game.say("save " + folder.resolve("game"));

        assertThat(game.say("save.")).startsWith("Saved to ");
    }
}
