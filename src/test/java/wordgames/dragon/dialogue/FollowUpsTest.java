package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Words that lean on what was said before: pronouns, "there", "yes" and corrections. */
class FollowUpsTest {
    private final Conversation game = Conversation.inTheHouse();

    @ParameterizedTest
    @ValueSource(strings = {"yes", "ya", "ok", "Yes, please do.", "yeah thats what i said"})
    void offerIsAcceptedInAnyWords(String yes) {
        assertThat(game.say("how do I open the box?", yes)).startsWith("You open the box.");
    }

    @Test
    void yesBeforeAnotherCommandIsThatCommand() {
        assertThat(game.say("how do I open the box?", "yes take the bun")).isEqualTo("You take the bun.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"how about the bun", "no, the bun", "try the bun", "use the bun instead", "I meant the bun"})
    void anotherThingIsTriedInTheLastCommand(String correction) {
        assertThat(game.say("take bun and egg", "east", "give the egg to the rat", correction))
                .contains("friend for life");
    }

    @ParameterizedTest
    @ValueSource(strings = {"um with the hammer", "I mean the hammer, of course"})
    void answerMayHaveAnOpener(String answer) {
        assertThat(game.say("break egg", answer)).contains("It cracks.");
    }

    @Test
    void slipInANounIsCorrectedUnaskedOnlyIfNoHarmComesOfIt() {
        assertThat(game.say("smash egg with hamer")).contains("taking that as", "It cracks.");
        assertThat(game.say("east", "hit rat with hamer")).endsWith("If so, say \"yes\".");
    }

    @Test
    void themIsNotTheBoxThatTheyCameFrom() {
        assertThat(game.say("open box", "take them")).startsWith("You take the ring.");
    }

    @Test
    void itIsWhatLiesInTheNewRoomIfTheOldMeaningDoesNotFit() {
        assertThat(game.say("take egg", "north", "grab it")).isEqualTo("You take the spade.");
        assertThat(game.say("take egg", "south", "drop it")).isEqualTo("You drop the egg.");
    }

    @Test
    void thingMentionedFromAfarCanBeFetched() {
        game.say("north", "south", "take egg", "I saw a spade, so I shall go and get it");

        assertThat(game.placeOf("spade")).isEqualTo("player");
    }

    @Test
    void thereIsThePlaceJustMentioned() {
        game.say("up", "down", "north", "Maybe it's in the loft, let's go there");

        assertThat(game.placeOf("player")).isEqualTo("loft");
    }

    @Test
    void inIsIntoWhatWasJustOpened() {
        game.say("open the box and put the egg in");

        assertThat(game.placeOf("egg")).isEqualTo("hall.box");
    }

    @Test
    void whatIsToBeBroughtIsPickedUpFirst() {
        assertThat(game.say("take egg", "east", "west", "examine bun", "bring it to the rat"))
                .contains("You take the bun.", "friend for life");
    }

    @Test
    void carryingAThingToAPlaceIsAWalk() {
        game.say("north", "take spade", "south", "up", "I carry the spade back to the yard");

        assertThat(game.placeOf("player")).isEqualTo("yard");
    }
}
