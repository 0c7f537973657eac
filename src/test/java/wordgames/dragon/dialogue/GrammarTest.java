package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.save.Moment;

class GrammarTest {
    private final Conversation game = Conversation.inTheHouse();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TAKE THE BRASS KEY!",
                "pick the brass key up",
                "pick up brass",
                "please, could you carefully grab that brass key?",
                "I want to take the brass key",
                "tkae the brass key",
                "take brass kye",
                "examine brass key. take it"
            })
    void thereAreManyWaysToSayOneThing(String command) {
        game.say(command);
        assertThat(game.placeOf("brass-key")).isEqualTo("player");
        assertThat(game.placeOf("iron-key")).isEqualTo("hall");
    }

    @Test
    void allExceptLeavesOutWhatIsNamed() {
        game.say("take all except the egg and the bun");
        assertThat(Stream.of("hammer", "egg", "bun").map(game::placeOf)).containsExactly("player", "hall", "hall");
    }

    @Test
    void themMeansTheLastList() {
        game.say("take egg and bun", "take hammer, iron key", "drop them");
        assertThat(Stream.of("egg", "hammer", "iron-key").map(game::placeOf)).containsExactly("player", "hall", "hall");
    }

    @Test
    void himAndHerFindTheRightCreature() {
        assertThat(game.say("up", "x owl", "x bat", "examine her")).startsWith("Wise.");
        assertThat(game.say("examine him")).startsWith("Upside down.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"take egg then north", "take egg, north", "take egg. n", "take egg and go north"})
    void commandsMayBeChained(String line) {
        game.say(line);
        assertThat(Stream.of("egg", "player").map(game::placeOf)).containsExactly("player", "yard");
    }

    @Test
    void chainStopsAtAFailure() {
        game.say("west. north");
        assertThat(game.placeOf("player")).isEqualTo("hall");
    }

    @Test
    void chainStopsAtAnAttack() {
        assertThat(game.say("down. wait. up")).contains("strikes you", "was not carried out");
        assertThat(game.placeOf("player")).isEqualTo("pit");
    }

    @Test
    void thingsGoInAndOutOfContainers() {
        game.say("put egg in box");
        assertThat(game.placeOf("egg")).isEqualTo("hall.box");
        game.say("take egg from box");
        assertThat(game.placeOf("egg")).isEqualTo("player");
    }

    @ParameterizedTest
    @ValueSource(strings = {"give bun to rat", "give the rat the bun", "feed rat with bun", "use bun on rat"})
    void giftMayBeWordedEitherWayRound(String command) {
        assertThat(game.say("take bun", "east", command)).contains("It is your friend for life.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"attack rat with hammer", "throw hammer at rat", "use hammer on rat"})
    void weaponMayBeNamed(String command) {
        assertThat(game.say("take hammer", "east", command)).contains("You strike the rat with the hammer.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "iron", "the iron one", "second"})
    void whichTakesAWordOrANumber(String answer) {
        assertThat(game.say("take key")).isEqualTo("Which do you mean? (1) the brass key or (2) the iron key.");
        assertThat(game.say(answer)).isEqualTo("You take the iron key.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"take key", "hit egg"})
    void questionGivesWayToANewCommand(String asking) {
        game.say(asking, "north");
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @Test
    void obviousStepsAreImpliedAndAnnounced() {
        assertThat(game.say("eat bun")).startsWith("(first taking the bun)");
        assertThat(game.say("east")).startsWith("(first opening the pantry door)");
    }

    @Test
    void typoIsCorrectedAloud() {
        assertThat(game.say("examine hamer")).startsWith("(taking that as \"examine hammer\")");
    }

    @ParameterizedTest
    @ValueSource(strings = {"atack rat", "attack ratt", "eat bunn", "restrat"})
    void typoIsNeverCorrectedIntoAnythingDestructive(String slip) {
        game.say("take bun", "east");
        Moment before = game.now();
        assertThat(game.say(slip)).startsWith("I don't understand").contains("Did you mean");
        assertThat(game.now()).isEqualTo(before);
    }

    @Test
    void destructiveGuessMayBeConfirmed() {
        assertThat(game.say("east", "atack rat", "yes")).contains("You strike the rat");
    }

    @Test
    void typoIsNeverCorrectedIntoAThingNotYetSeen() {
        assertThat(game.say("take spadde")).doesNotContain("spade");
    }

    @Test
    void bareNounIsExamined() {
        assertThat(game.say("the egg")).isEqualTo("Speckled.");
    }

    @Test
    void idleVerbHasAReplyThatFitsItsObject() {
        assertThat(game.say("smell bun")).isEqualTo("The bun smells good enough to eat.");
        assertThat(game.say("east", "smell rat")).isEqualTo("The rat smells very much alive.");
    }
}
