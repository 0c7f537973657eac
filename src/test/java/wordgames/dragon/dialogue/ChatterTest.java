package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines that hold more than a command: remarks, reasons and roundabout directions. */
class ChatterTest {
    private final Conversation game = Conversation.inTheHouse();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Oh, it's right there. Take the hammer",
                "It is very cold, so I shall take the hammer.",
                "I'll take the hammer, might come in handy",
                "The egg looks tough. Take the hammer. I have been sent by the Queen.",
                "take the hammer to the box",
                "A dragon? Take the hammer",
                "Oh, the poor egg! Take the hammer",
                "Official business. Take the hammer",
                "Oops. Take the hammer",
                "Right, I'll grab the hammer",
                "Hang on, take the hammer",
                "take the hammer, being careful of the egg",
                "tuck the hammer into my belt"
            })
    void remarkInPassingIsNeitherObeyedNorAnObstacle(String line) {
        assertThat(game.say(line)).isEqualTo("You take the hammer.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "That must be the hammer. Pick it up",
                "Wait, a hammer? Take it",
                "I left the hammer here. Go and get it"
            })
    void thingNamedInPassingIsWhatItMeans(String line) {
        assertThat(game.say("examine egg", line)).isEqualTo("You take the hammer.");
    }

    @Test
    void wayJustTakenIsNotWhatItMeans() {
        assertThat(game.say("go through the arch", "take it")).contains("You take the spade.");
    }

    @Test
    void doorJustPassedMayStillBeIt() {
        assertThat(game.say("go through the pantry door", "close it")).contains("You close the pantry door.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "take me up the ladder",
                "I meant that I would like to go up",
                "n s u",
                "let's go to the loft im hungry",
                "I'll go and see the owl"
            })
    void walkIsNotLostAmongTheWords(String line) {
        game.say("up", "down", line);
        assertThat(game.placeOf("player")).isEqualTo("loft");
    }

    @Test
    void helpingOneselfIsNotACallForHelp() {
        assertThat(game.say("I'll help myself to the bun while I'm here")).endsWith("You take the bun.");
    }

    @Test
    void hintMayBeAskedForAboutAThing() {
        assertThat(game.say("Can I get another hint about the egg?")).contains("\"hint\" again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Thank you, rat, you have been most helpful.", "thank you very much rat"})
    void thanksReachTheirHearer(String line) {
        assertThat(game.say("east", line)).isEqualTo("The rat accepts your kind words without surprise.");
    }

    @Test
    void havingLeftAThingIsNotATurnToTheLeft() {
        game.say("north", "I left the hammer downstairs. Take the spade");
        assertThat(game.placeOf("spade")).isEqualTo("player");
    }

    @Test
    void listMayGoOnAfterAContainer() {
        assertThat(game.say("open box", "take everything from the box and the bun"))
                .contains("You take the ring.", "You take the bun.");
    }

    @ParameterizedTest
    @CsvSource({
        "take all from the box and the key, iron",
        "take zzzz from the box and the iron key, oops ring",
        "take all from the box and the iron key, score",
        "take all from the box and the irno key, score"
    })
    void listThatGoesOnAfterAContainerLosesNoPartAndTakesOneTurn(String command, String next) {
        game.say("open box");
        int before = game.turn();
        game.say(command, next);
        assertThat(game.placeOf("ring")).isEqualTo("player");
        assertThat(game.placeOf("iron-key")).isEqualTo("player");
        assertThat(game.turn()).isEqualTo(before + 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"hello owl go down", "hello \"owl\" go down", "\"hello owl\" go down", "(hi) (owl) go down"})
    void marksDoNotMoveTheEndOfAGreeting(String line) {
        String plain = Conversation.inTheHouse().say("up", "hello owl. go down");
        assertThat(game.say("up", line)).isEqualTo(plain);
    }

    @Test
    void marksDoNotMoveTheCutsInARowOfDirections() {
        game.say("\"n\" \"s\" \"u\"");
        assertThat(game.placeOf("player")).isEqualTo("loft");
    }

    @Test
    void guessAtAHidingPlaceOffersASearch() {
        assertThat(game.say("take egg", "Perhaps another egg is hidden behind the box"))
                .contains("search box");
    }

    @Test
    void sayingWhatOneIsDoingIsAnOrder() {
        assertThat(game.say("Look at the egg. I'm taking the hammer")).endsWith("You take the hammer.");
    }

    @Test
    void receiverMayComeFirstWithItsPreposition() {
        assertThat(game.say("take bun", "east", "I give to rat the bun")).contains("friend for life");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Is there any money in the box?", "Can you check what's in the box?"})
    void questionAboutAContainerLooksInIt(String line) {
        assertThat(game.say("open box", "examine egg", line)).contains("ring");
    }

    @Test
    void commandThatIsNotUnderstoodStillStopsTheLine() {
        game.say("frobnicate the egg. take the hammer");
        assertThat(game.placeOf("hammer")).isEqualTo("hall");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"go back outside to the yard", "go back to the room where the spade was", "let's try the yard"})
    void placeIsFoundAmongTheDirections(String line) {
        game.say("north", "south", "up", line);
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @ParameterizedTest
    @ValueSource(strings = {"find the spade", "take the spade"})
    void goThereLeadsToWhatWasSought(String line) {
        game.say("north", "south", line, "go there");
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @ParameterizedTest
    @ValueSource(strings = {"go to the hall and open the box", "go to the box and open it"})
    void beingThereAlreadyDoesNotStopTheLine(String line) {
        assertThat(game.say(line)).contains("You open the box.");
    }

    @Test
    void errandWalksToWhoeverItIsFor() {
        assertThat(game.say("take bun", "east", "west", "north", "bring the bun to the rat"))
                .contains("Pantry", "friend for life");
    }

    @Test
    void doorJustOpenedIsTheWayInside() {
        game.say("open the pantry door", "wield the hammer and step inside");
        assertThat(game.placeOf("player")).isEqualTo("pantry");
    }

    @Test
    void weaponMayBeSwungAtItsTarget() {
        assertThat(game.say("swing the hammer at the egg")).contains("It cracks.");
    }

    @Test
    void politenessMayFollowACommandAboutTheGame() {
        assertThat(game.say("wait", "Once more, please.")).isEqualTo("Time passes.");
    }

    @Test
    void firstIsAChoice() {
        assertThat(game.say("take key", "the first")).isEqualTo("You take the brass key.");
    }

    @Test
    void answerMayRepeatTheQuestionsPreposition() {
        assertThat(game.say("break egg", "with the hammer, gently")).contains("It cracks.");
    }

    @Test
    void itIsTheGiftRatherThanTheReceiver() {
        assertThat(game.say("take bun", "east", "examine rat", "give it to the rat"))
                .contains("friend for life");
    }

    @Test
    void thingAfterLoadOrSaveIsNotAFile() {
        assertThat(game.say("load the egg into the box")).contains("You put the egg in the box.");
        assertThat(game.say("save the princess")).startsWith("You see no princess here.");
    }
}
