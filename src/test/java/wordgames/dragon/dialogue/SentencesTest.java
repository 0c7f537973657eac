package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.save.Moment;
import wordgames.dragon.world.file.WorldFiles;

/** Where one sentence ends and the next begins, and which of them are orders. */
class SentencesTest {
    private final Conversation game = Conversation.inTheHouse();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Well, I tried. Take the hammer",
                "Jackpot! I take the hammer",
                "Right. Take the hammer",
                "Not the egg! Take the hammer",
                "The rat always took a bun. Let's take the hammer",
                "No bun here. Take the hammer",
                "I'll eat the bun later. Take the hammer",
                "Let's try diplomacy first. I take the hammer",
                "Feeling brave, I take the hammer",
                "wait a HAMMER?? take it",
                "this game is fun take the hammer",
                "no i dont wanna fight just take the hammer",
                "EWWW take the hammer",
                "yum i want the hammer",
                "take the hammer its shiny",
                "I think I should still like to take the hammer",
                "I am afraid I must take the hammer",
                "Who boils an owl? Take the hammer"
            })
    void orderIsToldFromTheTalkAroundIt(String line) {
        assertThat(game.say(line)).isEqualTo("You take the hammer.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "take the bun go north",
                "grab the bun n go north",
                "take the bun and then through the arch",
                "I take the bun while I walk north"
            })
    void twoOrdersNeedNoMarkBetweenThem(String line) {
        game.say(line);

        assertThat(game.placeOf("bun")).isEqualTo("player");
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Do I really have to eat the bun?",
                "I bet rats eat buns",
                "The queen told me to eat the bun",
                "I will eat the bun tomorrow. It looks good",
                "what happens if I eat the bun",
                "why would anyone hit the egg with the hammer"
            })
    void verbInsideARemarkOrAQuestionIsNoOrder(String line) {
        Moment before = game.now();

        assertThat(game.say(line)).isNotBlank();
        assertThat(game.now().state()).isEqualTo(before.state());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "take banana then take the hammer",
                "I take the spade and take the hammer",
                "zzzz. take the hammer"
            })
    void orderThatFailsStopsTheLineAndNamesWhatWasLeft(String line) {
        assertThat(game.say(line)).endsWith("If you still want to, type \"take the hammer\".)");
        assertThat(game.placeOf("hammer")).isEqualTo("hall");
    }

    @Test
    void attackIsGivenAsTheReasonForStopping() {
        assertThat(game.say("down. wait. up")).contains("That stops you short");
    }

    @Test
    void questionThatComesToNothingDoesNotStopTheLine() {
        assertThat(game.say("Where is the spade? Take the hammer"))
                .contains("not come across")
                .endsWith("You take the hammer.");
    }

    @Test
    void greetingThatGetsNoAnswerDoesNotStopTheLine() {
        game.say("east", "hello rat, go west");

        assertThat(game.placeOf("player")).isEqualTo("hall");
    }

    @Test
    void nameAfterThenSharesTheVerb() {
        assertThat(game.say("open the box and then the door"))
                .contains("You open the box.", "You open the pantry door.");
    }

    @ParameterizedTest
    @CsvSource({
        "give the egg a good whack with the hammer, It cracks.",
        "take a close look at the egg to figure out why it is here, Speckled.",
        "pick up the egg and have a read, Speckled.",
        "take a moment to look at the egg, Speckled.",
        "go through the arch towards the town, A muddy yard.",
        "cross the hall to the yard, A muddy yard.",
        "leave the bun, You leave the bun where it is.",
        "go down twice, A deep pit."
    })
    void roundaboutOrderIsCarriedOut(String line, String reply) {
        assertThat(game.say("north", "south", line)).contains(reply);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "take the bun from the pot",
                "show the egg to the rat",
                "leave the rat",
                "drop south",
                "ask the pot about eggs"
            })
    void orderIsNotCutDownToSomethingElse(String line) {
        game.say("east", "west", "north", "south");
        Moment before = game.now();

        assertThat(game.say(line)).doesNotContain("taking that as");
        assertThat(game.now().state()).isEqualTo(before.state());
    }

    @Test
    void guessNamesTheWordsThatItLeavesOut() {
        assertThat(game.say("go through the arch towards the town"))
                .contains("and leaving out \"town\"; reword if that matters)");
    }

    @Test
    void weAreIsNotWere() {
        game.say("We're going north");

        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @Test
    void wordAtFaultIsTheVerbAndNotItsHelper() {
        assertThat(game.say("I shall frobnicate the egg")).startsWith("I don't understand \"frobnicate\"");
    }

    @Test
    void twiceIsTwoTurns() {
        game.say("wait twice");

        assertThat(game.turn()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"rest, no place to sleep", "items, You are carrying", "stuff, You are carrying"})
    void commandThatMayAlsoMeanEverythingIsStillACommandInAChain(String command, String reply) {
        Conversation office = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, false);

        assertThat(office.say("open drawer and " + command)).contains(reply).doesNotContain("You open the locker");
    }
}
