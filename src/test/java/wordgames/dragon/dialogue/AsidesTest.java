package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.world.file.WorldFiles;

/** Remarks that look like orders or questions, and must not be acted on. */
class AsidesTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    I'll file that away for later. Open the locker.
    I'll take that as a yes. Open the locker.
    I'll save the sandwich for later. Open the locker.
    It's free?! Open the locker.
    Sandwich! Open the locker.
    """)
    void asideIsPassedOver(String line) {
        assertThat(game.say("summon sandwich", "x sandwich", line))
                .isEqualTo("You open the locker.\nIn the locker you see a pipe wrench.");
    }

    @Test
    void narratedNonsenseStillStopsTheLine() {
        assertThat(game.say("I frobnicate it firmly. Open the locker"))
                .contains("\"frobnicate\"")
                .doesNotContain("You open");
    }

    @Test
    void thereYouGoIsNoWalk() {
        game.say("summon sandwich", "I hand him the sandwich. There you go.");

        assertThat(game.room()).isEqualTo("office");
    }

    @Test
    void askingWhySeeksNoPlace() {
        assertThat(game.say("teleport church", "teleport market", "Why did I come back here? Go north."))
                .startsWith("Flannel Street");
    }

    @Test
    void sayingWhoHasAThingDoesNotTakeIt() {
        game.say("you have the handbook");

        assertThat(game.placeOf("handbook")).isEqualTo("office");
    }

    @Test
    void retortInQuotationMarksIsPassedOver() {
        assertThat(game.say("\"Make your note, then.\" I open the locker."))
                .contains("You open the locker.")
                .doesNotContain("nothing to tell you");
    }

    @Test
    void thingForLaterIsTakenNow() {
        assertThat(game.say("I shall pick up the handbook to read later, and go north"))
                .contains("You take the handbook.");
    }

    @Test
    void remarkOnAKeyMeansTheOneThatCanBeTaken() {
        assertThat(game.say(
                        "summon tin key",
                        "summon black key",
                        "drop black key",
                        "Somebody has dropped a key. I shall pick it up and go north"))
                .contains("You take the black key.");
    }

    @Test
    void remarkLendsItsContainerToALaterRoom() {
        assertThat(game.say("teleport church", "up", "There may be a handle in the coffer. Go down and open it"))
                .contains("You open the coffer.");
    }

    @Test
    void openingItAgainLightsNothingInside() {
        assertThat(game.say("teleport church", "open the coffer. open it"))
                .contains("already open")
                .doesNotContain("You light");
    }

    @Test
    void questionThatNamesAThingIsNoLookAround() {
        assertThat(game.say("teleport market", "Is the coal scuttle anywhere in this room?"))
                .contains("You have not come across");
    }

    @Test
    void savingOilWritesNoFile() {
        assertThat(game.say("summon lamp", "light lamp", "put out lamp to save oil"))
                .contains("You put out the inspection lamp.")
                .doesNotContain("Saved");
    }

    @Test
    void boastIsNoBlow() {
        assertThat(game.say("open locker", "grab the wrench, i can bonk stuff with it"))
                .contains("You take the pipe wrench.")
                .doesNotContain("second day");
    }

    @Test
    void iGetItTakesNothing() {
        assertThat(game.say("x handbook", "ohhh i get it. open the locker"))
                .contains("You open the locker.")
                .doesNotContain("You take");
    }

    @Test
    void grumbleIsNotPutToWhoeverIsHere() {
        assertThat(game.say("teleport treasury", "didnt want coal but ok. look at the blotter"))
                .contains("dear departed")
                .doesNotContain("being saved");
    }

    @Test
    void wonderingAboutDeathIsNoWishForIt() {
        assertThat(game.say("wait i can DIE?")).contains("strength falls to 0");
    }

    @Test
    void politeWishIsAnOrderToTake() {
        assertThat(game.say("open drawer", "open locker", "I should like the sandwich and the wrench"))
                .contains("You take the sandwich.", "You take the pipe wrench.");
    }

    @Test
    void timeIsToldByAClockInSight() {
        assertThat(game.say("teleport treasury", "what time is it")).contains("a minute to one");
    }

    @Test
    void nameThatIsNotedIsNotLookedAt() {
        assertThat(game.say("teleport churchyard", "Prudence, got it. Go east."))
                .contains("St Lawrence's")
                .doesNotContain("NINETEEN YEARS");
    }

    @Test
    void tagQuestionIsNoTurnToTheRight() {
        assertThat(game.say("teleport churchyard", "He goes to lunch at one, right?"))
                .contains("Duly noted");
    }

    @Test
    void closingQuestionIsAnsweredBeforeAnyRemark() {
        assertThat(game.say("teleport churchyard", "Prudence, got it. What time is it now?"))
                .contains("counted in turns")
                .doesNotContain("NINETEEN YEARS");
    }

    @Test
    void luckOfHavingAThingIsNoGift() {
        assertThat(game.say("teleport yard", "summon lamp", "Good thing I brought a lamp. I switch it on."))
                .contains("You light");
    }

    @Test
    void verbIsNoPartOfADetail() {
        assertThat(game.say("whos name is on my locker?")).contains("crossed out");
    }

    @Test
    void surpriseThatBeginsWithWaitPassesNoTime() {
        assertThat(game.say("teleport parlour", "wait the mayors a girl?")).doesNotContain("Time passes");
    }

    @Test
    void growlIsADeedAndNoMereCry() {
        assertThat(game.say("grr")).contains("a fair likeness");
    }
}
