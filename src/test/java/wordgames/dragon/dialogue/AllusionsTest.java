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
}
