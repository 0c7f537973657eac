package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.file.WorldFiles;

/** Loose wording that needs the long world, with its look-alike names and people who talk. */
class LooseWordingTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @Test
    void churchyardIsTheWayToTheChurch() {
        assertThat(game.say("teleport flannel street", "go to church")).contains("Churchyard");
    }

    @Test
    void littleIsSmall() {
        assertThat(game.say("teleport churchyard", "examine the little grave")).contains("PRUDENCE");
    }

    @Test
    void exitHereBeatsAThingSeenElsewhere() {
        game.say("teleport treasurer's office", "teleport churchyard", "east");
        assertThat(game.say("go up to the clock")).contains("Clock Loft");
    }

    @Test
    void greetingNeedsNoCommaBeforeACommand() {
        assertThat(game.say("hi mr tuke can i have the handbook"))
                .contains("Ah. Good.")
                .endsWith("You take the handbook.");
    }

    @Test
    void commaIsNotAPlaceThoughASignpostHasOne() {
        assertThat(game.say("north", "south", "west", "Up, to the stores")).doesNotContain("Waterworks Yard");
    }

    @Test
    void buildingIsEnteredByItsDoor() {
        assertThat(game.say("teleport hydro terrace", "go inside the hydro")).startsWith("(west)");
    }

    @Test
    void whatABookSpeaksOfIsNotPartOfIt() {
        assertThat(game.say("examine lamp")).startsWith("You see no lamp here.");
        assertThat(game.say("lamp on")).startsWith("You see no lamp here.");
    }

    @Test
    void lampIsSwitchedWithoutAVerb() {
        assertThat(game.say("summon inspection lamp", "lamp on")).contains("You light the inspection lamp.");
        assertThat(game.say("lamp off")).contains("inspection lamp", "out");
    }

    @Test
    void toAtTheEndIsNoGift() {
        assertThat(game.say("take the handbook to")).contains("You take the handbook");
    }

    @Test
    void verbOfTheGameIsExplained() {
        assertThat(game.say("what does wield mean")).contains("hold it ready");
    }

    @Test
    void itIsTheOneFixtureThatAwaitsTheDeed() {
        assertThat(game.say("teleport church", "summon candle", "x candle", "up", "wind this thing up"))
                .contains("(the clock)", "With what?");
    }

    @Test
    void whatIsNeededIsAboutWhatStoppedThePlayer() {
        assertThat(game.say("teleport belfry", "wind clock", "what do i need")).contains("For what the clock needs");
    }

    @Test
    void tryingItDoesNotEatSomethingElse() {
        assertThat(game.say("summon sandwich", "summon tin key", "x sandwich", "That must be the key. Try it."))
                .contains("no use for the tin key");
    }

    @Test
    void otherKeyIsTriedAfterOneThatDoesNotFit() {
        assertThat(game.say(
                        "teleport hall", "summon black key", "summon tin key", "unlock door with tin key", "other key"))
                .contains("You unlock the black door");
    }

    @Test
    void rightKeyIsOneNotYetFound() {
        assertThat(game.say("north", "summon tin key", "wheres the right key")).contains("no other yet");
    }

    @Test
    void whatAToolWasUsedOnMayBeLookedIntoNext() {
        assertThat(game.say(
                        "summon candle",
                        "light candle",
                        "teleport muniments",
                        "summon tin key",
                        "use tin key",
                        "whats inside"))
                .contains("You open the deed box");
    }

    @Test
    void purposeAfterAVerbOfTurningIsNoSetting() {
        assertThat(game.say("flip through the handbook to see if there is anything useful"))
                .contains("Hints to Juniors");
    }

    @Test
    void whateverIsInsideLeavesWhatLiesOutside() {
        assertThat(game.say("open drawer and take whatevers inside"))
                .contains("You take the sandwich")
                .doesNotContain("handbook");
    }

    @Test
    void searchForAnythingSeeksNoParticularThing() {
        assertThat(game.say("search the rest of the room for anything worth having"))
                .contains("sandwich")
                .doesNotContain("understand");
    }

    @Test
    void refusalIsGivenOnceInALine() {
        assertThat(game.say("teleport treasury", "open the safe is there treasure in it"))
                .containsOnlyOnce("locked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exept", "xcpt", "minus", "without", "not", "apart form"})
    void exceptionIsNeverTakenHoweverItIsPut(String except) {
        game.say("open drawer", "take everything " + except + " the sandwich");

        assertThat(game.placeOf("sandwich")).isEqualTo("office.drawer");
    }

    @Test
    void stuffInAListIsAllTheRest() {
        assertThat(game.say("open drawer", "open locker", "take wrench and stuff"))
                .contains("You take the sandwich.")
                .doesNotContain("You are carrying");
    }

    @Test
    void anyNameForAFoeMayHaveAnAdjective() {
        assertThat(game.say("summon wrench", "west", "swing the wrench at the little bastard"))
                .contains("You strike the rat");
    }
}
