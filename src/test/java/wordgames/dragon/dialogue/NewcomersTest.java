package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.save.Moment;

/** What people type who have never learned the commands. */
class NewcomersTest {
    private final Conversation game = Conversation.inTheHouse();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I suppose I had better take the hammer, in case there is trouble",
                "Splendid! Let us pick up the mallet.",
                "yoink hammer lol",
                "try taking the hammer",
                "I will have the hammer, please",
                "No, I meant take the hammer",
                "go get the hammer",
                "taaaake the hammer",
                "get bun hammer egg"
            })
    void commandIsFoundInTheChatter(String line) {
        game.say(line);
        assertThat(game.placeOf("hammer")).isEqualTo("player");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "use the hammer to break the egg",
                "smash egg w the hammer",
                "give the egg a smack with the hammer"
            })
    void toolIsFoundWhereverItStands(String line) {
        assertThat(game.say(line)).contains("It cracks.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "do not eat the bun",
                "I would never eat that bun",
                "should I eat the bun?",
                "how do I eat the bun",
                "eat blorp near bun",
                "attack egg with blorp",
                "put egg in zzzz",
                "take the silver key",
                "please frobnicate the egg",
                "foo bar baz",
                "i give up whats the point",
                "bye"
            })
    void doubtfulSentenceIsNeverActedOn(String line) {
        Moment before = game.now();
        assertThat(game.say(line)).isNotBlank();
        assertThat(game.now().state()).isEqualTo(before.state());
    }

    @Test
    void questionAboutAnActionIsOfferedAndMayBeAccepted() {
        assertThat(game.say("how do I open the box?")).startsWith("You could try \"open the box\"");
        assertThat(game.say("yes")).startsWith("You open the box.");
    }

    @ParameterizedTest
    @CsvSource({
        "where am I?, A bare hall.",
        "what can I do, You could try",
        "how many points I have?, Score: 0",
        "am i dying, Strength: 10",
        "what I have in my bag?, carrying nothing",
        "open the map, (you)",
        "look round the hall, A bare hall.",
        "list all the places I can go from here, To the north"
    })
    void questionAboutTheGameIsAnswered(String question, String answer) {
        assertThat(game.say(question)).contains(answer);
    }

    @Test
    void realWordThatNamesNothingHereIsUnderstood() {
        assertThat(game.say("take banana")).startsWith("You see no banana here.");
    }

    @Test
    void whatIsAlreadySoDoesNotStopAChain() {
        game.say("take egg", "take egg and go north");
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @Test
    void listTakesOneTurn() {
        game.say("take all");
        assertThat(game.turn()).isOne();
    }

    @Test
    void exitSeenElsewhereCanBeGoneTo() {
        game.say("north", "go to the ladder");
        assertThat(game.placeOf("player")).isEqualTo("loft");
    }

    @Test
    void wayNeedsNoVerb() {
        game.say("up the ladder");
        assertThat(game.placeOf("player")).isEqualTo("loft");
    }

    @Test
    void giftForSomeoneAbsentGoesToNobodyElse() {
        game.say("take bun", "up", "I will offer the rat my bun");
        assertThat(game.placeOf("bun")).isEqualTo("player");
    }

    @Test
    void playerWhoFightsBarehandedIsRemindedOfAWeapon() {
        assertThat(game.say("take hammer", "up", "hit owl")).contains("You would do better to wield the hammer.");
    }

    @Test
    void newCommandIsNotTakenForAnAnswerBecauseItSharesAWord() {
        assertThat(game.say("north", "examine pot", "close red pot")).isEqualTo("You close the red pot.");
    }

    @Test
    void onlyWhatIsWieldedCanBeUnwielded() {
        assertThat(game.say("take egg", "wield hammer", "unequip egg")).isEqualTo("You are not wielding the egg.");
        assertThat(game.say("unequip hammer")).startsWith("You put your weapon away");
    }

    @Test
    void searchOpensAShutContainerAndLooksIntoAnOpenOne() {
        assertThat(game.say("search box")).startsWith("You open the box.");
        assertThat(game.say("search box")).contains("Plain.", "a ring");
    }
}
