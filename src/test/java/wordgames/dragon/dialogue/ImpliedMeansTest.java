package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.file.WorldFiles;

/** Keys, tools and lights that a sentence calls for without a plain "with". */
class ImpliedMeansTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @ParameterizedTest
    @ValueSource(
            strings = {"crank it", "crank the clock", "use the crank to wind it", "get the clock running || the crank"})
    void clockIsWound(String lines) {
        game.say("teleport belfry", "summon crank");

        assertThat(game.say(lines.split(" \\|\\| "))).contains("strikes one");
    }

    @Test
    void keyThatIsPutInALockIsTried() {
        game.say("teleport hall", "summon tin key", "summon black key", "down", "up", "lock the black door");

        assertThat(game.say("put the tin key in the door")).isEqualTo("The tin key does not fit.");
        assertThat(game.say("put the black key in the lock")).contains("You unlock the black door");
    }

    @Test
    void useItMeansTheKeyRatherThanTheDoor() {
        assertThat(game.say("teleport hall", "summon tin key", "down", "but i have a key! use it"))
                .contains("The tin key does not fit.");
    }

    @Test
    void bareHandsAreNotAskedForTwice() {
        assertThat(game.say("north", "hit gate", "with my hands")).contains("Some tool might do it.");
    }

    @Test
    void toolThatMightDoIsOffered() {
        assertThat(game.say("north", "summon wrench", "open gate", "I suppose my wrench might do"))
                .contains("use wrench on gate");
    }

    @Test
    void wonderingWhetherAToolWillDoTheJobIsOneQuestion() {
        assertThat(game.say("teleport belfry", "summon wrench", "wind clock", "would my wrench do the job?"))
                .isEqualTo("The pipe wrench will not do the job.");
    }

    @Test
    void otherToolAfterALookIsUsed() {
        assertThat(game.say("teleport belfry", "summon crank", "examine clock", "can i use the crank instead"))
                .contains("strikes one");
    }

    @Test
    void lampIsLitForAWalkThatAsksForIt() {
        assertThat(game.say("teleport hall", "summon lamp", "summon black key", "go down with my lamp lit"))
                .contains("You light the inspection lamp.", "Muniment Room");
    }

    @Test
    void purposeIsNoSetting() {
        assertThat(game.say("summon lamp", "light lamp", "switch off the lamp to save fuel"))
                .contains("You put out the inspection lamp.");
    }

    @Test
    void useItNeverMeansAFixtureInPlaceOfWhatIsHeld() {
        assertThat(game.say("teleport belfry", "summon tin key", "x key. use it"))
                .contains("no use for the tin key");
    }

    @Test
    void whatCanBeWornIsWornWhenEquipped() {
        assertThat(game.say("summon dressing gown", "equip the gown"))
                .contains("You put it on")
                .doesNotContain("wield");
    }

    @Test
    void anythingElseIsWieldedWhenEquipped() {
        assertThat(game.say("summon wrench", "equip wrench")).contains("You wield the pipe wrench.");
    }

    @Test
    void askingWhoHasTheKeyTriesNone() {
        assertThat(game.say("teleport hall", "summon tin key", "who has the key for this dumb door"))
                .contains("no other yet")
                .doesNotContain("does not fit");
    }

    @Test
    void wrongPasswordIsNoMissingThing() {
        assertThat(game.say("teleport treasury", "try THE END on the safe")).contains("that is not the one");
    }

    @Test
    void theOtherKeyIsTried() {
        assertThat(game.say(
                        "teleport hall",
                        "summon tin key",
                        "summon black key",
                        "down",
                        "up",
                        "lock the black door",
                        "unlock door with tin key",
                        "try the other"))
                .contains("You unlock the black door");
    }

    @Test
    void negativeQuestionProposesTheDeed() {
        assertThat(game.say("teleport belfry", "summon crank", "could I not wind the clock with my crank?"))
                .contains("strikes one");
    }

    @Test
    void toolIsTriedOnTheLockedBoxAndNotOnAnotherThatOpens() {
        assertThat(game.say(
                        "summon lamp",
                        "light lamp",
                        "teleport muniments",
                        "summon snuffbox",
                        "summon wrench",
                        "examine snuffbox",
                        "open deed box",
                        "use wrench on deed box",
                        "pry it open with the wrench"))
                .contains("The deed box will not be forced");
    }

    @Test
    void itIsTheClockAndNotTheStairThatLedToIt() {
        assertThat(game.say("teleport church", "summon crank", "look at the stair", "up", "wind it up", "the crank"))
                .contains("strikes one");
    }

    @Test
    void checkingABoxForSomethingOpensIt() {
        assertThat(game.say("teleport church", "check that coffer for a sword")).contains("You open the coffer.");
    }

    @Test
    void keyThatIsTriedAfterAQuestionIsUsed() {
        assertThat(game.say(
                        "teleport hall",
                        "summon black key",
                        "summon lamp",
                        "light lamp",
                        "down",
                        "whats in the box",
                        "try key"))
                .contains("The black key does not fit.");
    }
}
