package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordgames.dragon.world.file.WorldFiles;

/** Sentences that lean on the earlier ones of their line. */
class AllusionsTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @Test
    void pronounMayMeanWhatWasOnlyTalkedOf() {
        assertThat(game.say("There is a dragon? Tell me about it.")).contains("the Supply");
    }

    @Test
    void thereIsTheThingJustNamed() {
        assertThat(game.say("Things get lost in a drawer. May I look there?")).contains("sandwich");
    }

    @Test
    void giftIsTheThingJustNamed() {
        game.say("summon coal", "teleport bakery", "I found some coal. Here you go.");

        assertThat(game.say("inventory")).doesNotContain("coal");
    }

    @Test
    void quotedQuestionIsForWhoeverIsHere() {
        assertThat(game.say("I say, \"Where is the Colonel?\"")).contains("Over the bridge");
    }

    @Test
    void goingBackForAThingWalksToIt() {
        game.say("north", "north", "go back and get the handbook");

        assertThat(game.say("inventory")).contains("handbook");
    }

    @Test
    void bothMeansTheLastTwoThingsSpokenOf() {
        game.say("open the drawer and the locker", "close them both");

        assertThat(game.say("close drawer")).isEqualTo("The drawer is already shut.");
    }

    @Test
    void orderThatFailsStopsTheLineThoughItIsPutAsAQuestion() {
        assertThat(game.say("can I take the desk? go north")).contains("was not carried out");
        assertThat(game.turn()).isZero();
    }

    @Test
    void figureOfSpeechIsNotDroppedInSilence() {
        assertThat(game.say("Let us try skilful diplomacy. Go north.")).contains("Yard", "for mere talk");
    }

    @Test
    void savingAThingForLaterWritesNoFile() {
        assertThat(game.say("open drawer", "take sandwich", "ill save it for later"))
                .doesNotContain("Saved");
    }

    @Test
    void walkMayHaveAPurpose() {
        assertThat(game.say("north", "go back to ask tuke about the reader"))
                .contains("Waterworks Office", "Miss Pell");
    }

    @Test
    void unknownPlaceIsNamedWithTheWaysNotYetTried() {
        assertThat(game.say("go to the castle")).contains("\"castle\"", "You have yet to try north or west from here.");
    }

    @Test
    void thingThatWasMissedIsWhatThereAndItMean() {
        game.say("north", "take handbook", "go there and take it");

        assertThat(game.say("inventory")).contains("handbook");
    }

    @Test
    void toolMayBeNamedByTheOrderBefore() {
        assertThat(game.say("summon mallet", "north", "I whip out the mallet and hit the gate"))
                .contains("The ice drops off");
    }

    @Test
    void passwordMayBeNamedBeforeTheWalk() {
        game.say("summon crank", "teleport belfry", "wind clock with crank", "teleport treasury", "west");

        assertThat(game.say("prudence must be it! go east and type it in")).contains("The safe opens");
    }

    @Test
    void bareListTakesTheVerbBeforeIt() {
        assertThat(game.say("I search the room: the drawer and the locker")).contains("sandwich", "pipe wrench");
    }

    @Test
    void whatIsReadIsWhatWasJustFound() {
        assertThat(game.say("open drawer", "read it")).contains("Fish paste");
    }

    @Test
    void whatIsSearchedIsTheContainerAndNotItsKey() {
        game.say("summon tin-key", "summon inspection lamp", "light lamp", "teleport muniments");

        assertThat(game.say("use the tin key on the deed box", "what's in it?")).contains("the Articles");
    }

    @Test
    void nameThatWasMeantTakesThePlaceOfAnUnknownOne() {
        assertThat(game.say("summon lamp", "turn on flashlite", "i mean the lamp"))
                .contains("You light");
    }

    @Test
    void themIsThePapersThatWereBroughtAlong() {
        assertThat(game.say(
                        "teleport hall",
                        "summon articles",
                        "summon snuffbox",
                        "up",
                        "drop snuffbox",
                        "down",
                        "read articles",
                        "go up and show them to her"))
                .contains("She reads as far as");
    }
}
