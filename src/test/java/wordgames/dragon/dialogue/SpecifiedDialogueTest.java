package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The requirements of Dialogue Management: the six classes of verb and the main loop. */
class SpecifiedDialogueTest {
    private final Conversation game = Conversation.inTheHouse();

    @Test
    void gameOpensWithHelpAndThenTheFirstRoom() {
        assertThat(game.opening()).containsSubsequence("\"go north\"", "\"help\"", "A bare hall.", "To the north");
    }

    @Test
    void helpIsAlwaysAvailableAndTakesNoTurn() {
        assertThat(game.say("help")).contains("examine", "save FILE");
        assertThat(game.turn()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"go north", "move north", "walk north", "north", "n"})
    void movementVerbShowsTheNewRoomItsPortalsAndItsObjects(String command) {
        assertThat(game.say(command)).containsSubsequence("A muddy yard.", "To the south, there is an arch", "a spade");
    }

    @Test
    void movementNeedsAPortalInThatDirection() {
        assertThat(game.say("go west")).startsWith("You cannot go west.");
        assertThat(game.turn()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"attack", "hit it", "fight the rat"})
    void fightWordNeedsNoNameForASingleMonsterAndUsesFists(String command) {
        assertThat(game.say("east", command)).contains("You strike the rat with your fists.");
    }

    @Test
    void fightWordNeedsANameAmongSeveralMonsters() {
        assertThat(game.say("up", "attack")).startsWith("Which do you mean?");
        assertThat(game.say("attack owl")).contains("You strike the owl");
    }

    @Test
    void informationWordDescribesTheRoomAPortalOrAnObject() {
        assertThat(game.say("look")).contains("A bare hall.");
        assertThat(game.say("look north")).isEqualTo("To the north, there is an arch.");
        assertThat(game.say("inspect egg")).isEqualTo("Speckled.");
    }

    @Test
    void inventoryWordsPickUpListAndPutDown() {
        assertThat(game.say("get egg", "pick up hammer", "list")).contains("an egg", "a hammer");
        game.say("put down egg");
        assertThat(game.placeOf("egg")).isEqualTo("hall");
    }

    @Test
    void wieldingANewArtifactUnwieldsTheOldAndKeepsBoth() {
        assertThat(game.say("wield hammer", "grasp egg", "list").lines()).contains("  an egg (wielded)", "  a hammer");
    }

    @Test
    void wieldedNonWeaponDoesNoDamage() {
        assertThat(game.say("wield egg", "east", "hit rat")).contains("does no harm at all");
    }

    @Test
    void toolActionWorksInOneSentence() {
        assertThat(game.say("hit the egg with the hammer")).contains("It cracks.");
    }

    @Test
    void toolActionWorksInTwo() {
        assertThat(game.say("hit the egg")).isEqualTo("With what?");
        assertThat(game.turn()).isZero();
        assertThat(game.say("the hammer")).contains("It cracks.");
    }

    @Test
    void eatingAddsTheFoodsStrength() {
        assertThat(game.say("eat bun", "health")).startsWith("Strength: 13");
    }

    @Test
    void scoreIsCalculatedWhenAsked() {
        assertThat(game.say("smash egg with hammer", "score")).startsWith("Score: 5 of 7");
    }

    @Test
    void badlyFormedCommandIsNotUnderstoodAndTakesNoTurn() {
        assertThat(game.say("frobnicate the egg")).startsWith("I don't understand \"frobnicate\"");
        assertThat(game.turn()).isZero();
    }

    @Test
    void monstersActAfterEveryCommandCarriedOutButNotAfterGameCommands() {
        assertThat(game.say("down", "look")).contains("The troll strikes you.");
        assertThat(game.say("score")).doesNotContain("troll");
    }

    @Test
    void gameEndsWhenThePlayerIsDead() {
        assertThat(game.say("down", "wait", "wait", "wait")).contains("You have died.");
        assertThat(game.say("up")).isEqualTo(Help.GAME_OVER);
    }
}
