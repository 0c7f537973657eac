package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OffersTest {
    private final Conversation game = Conversation.inTheWorkshop();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "take the axe over there | over there | take axe",
                "grab that nice shiny axe | nice shiny | take axe",
                "my plan is: take axe yonder | plan is: | take axe",
                "put the pie safely in the crate | safely | put pork pie in crate",
                "wait are u a joiner | are u a joiner | wait",
                "amble upstairs | amble | go up",
                "Heavens above! Take the axe | Heavens above | take axe",
                "try opening the crate | opening | open crate",
                "scoot to the steps | scoot to | go up",
                "watch the joiner eat the pie | eat the pie | examine joiner"
            })
    void offerNamesWhatWasNotUnderstoodAndTheShortForm(String line, String fault, String offer) {
        assertThat(game.say(line)).isEqualTo("I don't understand \"" + fault + "\". Did you mean \"" + offer + "\"?");
        assertThat(game.turn()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "try not to burn the plan",
                "kill some minutes",
                "kill time",
                "give up",
                "give the gong a good whack with it",
                "restart the engine"
            })
    void noOfferCrossesANegationHarmsTheUnnamedOrMakesNoSense(String line) {
        assertThat(game.say(line)).doesNotContain("Did you mean");
    }

    @Test
    void yesTakesAnOffer() {
        assertThat(game.say("take the axe over there", "yes")).isEqualTo("You take the axe.");
        assertThat(game.say("undo")).isEqualTo("Undone: take axe.");
    }

    @Test
    void anyOtherLineWithdrawsAnOffer() {
        game.say("burn the plan to a crisp", "score", "yes");
        assertThat(game.turn()).isZero();
    }

    @Test
    void anOfferNamesWhatAPronounStoodFor() {
        assertThat(game.say("x axe", "kill it dead")).endsWith("Did you mean \"kill axe\"?");
    }

    @Test
    void aNearVerbIsOfferedAndNeverRun() {
        assertThat(game.say("light the plan")).isEqualTo("Did you mean \"burn plan\"?");
    }

    @Test
    void withNothingToOfferTheReplyNamesTheWordAndAnExampleThatWorks() {
        assertThat(game.say("take the banana"))
                .startsWith("I don't understand \"banana\". You can see no such thing here.")
                .contains("\"take plan\"");
    }

    @Test
    void aWordOfTheDescriptionIsScenery() {
        assertThat(game.say("x skylight")).startsWith("That is only part of the scenery");
    }
}
