package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.save.Moment;

/** The game never does what the player did not say. */
class UnmeantActionsTest {
    private final Conversation game = Conversation.inTheWorkshop();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stop the plan burning",
                "pretend to attack the joiner",
                "see the joiner eat the pie",
                "eat the pie when I am tired",
                "eat the pie, unless it is stale",
                "eat the pie, I suppose",
                "do not eat the pie",
                "burn the plan?",
                "should I cut the live cable",
                "maybe kill the joiner",
                "it would be foolish to go up and kill the joiner",
                "I will take whatever is there and then go up",
                "swing",
                "slap the joiner",
                "kick the joiner",
                "strike the live cable",
                "climb the bench",
                "put the pie under the crate",
                "cut",
                "cut cable",
                "get out",
                "# burn the plan next time",
                "* go up"
            })
    void whatWasNotOrderedIsNotDone(String line) {
        Moment before = game.now();
        assertThat(game.say(line)).isNotBlank();
        assertThat(game.now()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "joiner, cut the live cable",
                "joiner: please eat the pie",
                "hey joiner, go north",
                "joiner cut live cable",
                "JOINER!! cut the live cable",
                "Joiner. Cut the live cable",
                "I want the joiner to cut the live cable",
                "cut the live cable, joiner",
                "tell the joiner to take the axe and cut the live cable",
                "joiner, take the axe. cut the live cable"
            })
    void anOrderIsSpeech(String line) {
        assertThat(game.say(line)).startsWith("The joiner hears you, but does not take orders.");
        assertThat(game.turn()).isZero();
    }

    @Test
    void hesitationHoldsForTheRestOfTheLine() {
        assertThat(game.say("maybe take the axe and then kill the joiner")).endsWith("Did you mean \"attack joiner\"?");
    }

    @Test
    void againNeverRunsAnOfferThatWasNotTaken() {
        assertThat(game.say("hit the joiner with gusto", "again")).isEqualTo("There is no command to repeat.");
    }

    @Test
    void anOfferBecomesItOnlyOnceItIsTaken() {
        String hinge = game.say("x hinge");
        assertThat(game.say("drop the pie with gusto", "x it")).isEqualTo(hinge);
        assertThat(game.say("drop the pie with gusto", "yes", "x it")).isEqualTo(game.say("x pie"));
    }

    @Test
    void aDirectionIsNoAnswerToWithWhat() {
        assertThat(game.say("drop can and pie", "oil hinge", "u")).contains("A low loft.");
    }

    @Test
    void aQuestionForSomeoneUnknownIsNotPutToWhoeverIsHere() {
        game.say("ask the old fellow about the glue");
        assertThat(game.turn()).isZero();
    }

    @Test
    void talkToSomeoneAbsentIsNotPutToWhoeverIsHere() {
        assertThat(Conversation.inTheHouse().say("east", "talk to owl")).isEqualTo("You can see no owl here.");
    }

    @Test
    void aCryAboutACreatureDoesNotAddressIt() {
        assertThat(game.say("Eek, a joiner! Where is the pot?")).doesNotContain("hob");
    }

    @Test
    void aWeaponUsedOnACreatureIsNotMerelyWielded() {
        assertThat(game.say("use the axe on her")).contains("You strike the joiner with the axe");
    }

    @Test
    void nothingFollowsAnOrderThatIsObeyed() {
        assertThat(game.say("joiner, pull the lever then cut the live cable"))
                .contains("She goes up", "not carried out");
        assertThat(game.now().state().isOver()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x plan / hit it",
                "show plan to joiner / hit it",
                "zzz plan / hit it",
                "ask joiner about plan / hit it",
                "hit joiner? / no, the plan"
            })
    void itIsTheLastThingNamedAndNotTheBystander(String lines) {
        assertThat(game.sayEach(lines)).contains("the plan").doesNotContain("joiner");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bake plan", "tale plan", "fake plan", "rat pie"})
    void anEnglishWordIsNeverRespeltUnasked(String line) {
        assertThat(game.say(line)).doesNotContain("taking that as");
        assertThat(game.turn()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"atack joiner, attack joiner", "brun plan, burn plan", "eat pei, eat pork pie", "nroth, go north"})
    void aSlipThatCouldDoHarmIsOnlyOffered(String slip, String offer) {
        assertThat(game.say(slip)).endsWith("Did you mean \"" + offer + "\"?");
        assertThat(game.turn()).isZero();
    }

    @Test
    void aSlipInASpareWordIsPutRight() {
        assertThat(game.say("eat the prok pie")).contains("You finish the pork pie.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"undo the bolt", "undo the jacket", "restart the engine", "quit smoking", "may I quit?", "udno"})
    void aGameCommandRunsOnlyAsAWholeSentence(String line) {
        game.say("take plan");
        Moment before = game.now();
        assertThat(game.hear(line).sequel()).isEqualTo(Reply.Sequel.GO_ON);
        assertThat(game.now()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"save the joiner", "save joiner", "save it for later", "could I save?", "save?"})
    void talkOfSavingNamesNoFile(String line) {
        assertThat(game.say(line)).doesNotContain("Saved", "which file");
    }

    @Test
    void aMisreadCommandIsNoAnswerToWhichFile() {
        assertThat(game.say("save", "take the shiny axe")).endsWith("Did you mean \"take axe\"?");
    }

    @Test
    void saveAndQuitDoesBoth(@TempDir Path folder) {
        assertThat(game.say("save and quit")).startsWith("To which file?");
        assertThat(game.hear(folder.resolve("first").toString()).sequel()).isEqualTo(Reply.Sequel.QUIT);
        assertThat(game.hear("save " + folder.resolve("second") + " and quit").sequel())
                .isEqualTo(Reply.Sequel.QUIT);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("first", "second");
    }

    @Test
    void openingADoorByItsDirectionDoesNotWalkThroughIt() {
        assertThat(game.say("open north")).isEqualTo("You open the hatch.");
    }

    @Test
    void aCountIsKeptTo() {
        assertThat(game.say("take two nails").lines()).hasSize(2);
        assertThat(game.say("take all nails", "drop all but one nail").lines())
                .hasSize(2)
                .allMatch(line -> line.endsWith("nail."));
        assertThat(game.say("drop 3 nails")).startsWith("There are not that many");
    }
}
