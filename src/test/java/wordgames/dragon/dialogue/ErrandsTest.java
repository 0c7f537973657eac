package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.file.WorldFiles;

/** Commands that take more than one step, or name a place as well as a deed. */
class ErrandsTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @Test
    void thingIsCarriedInADirection() {
        assertThat(game.say("take the handbook north")).contains("You take the handbook.", "Waterworks Yard");
    }

    @Test
    void whatIsCarriedToAPlaceIsItThere() {
        game.say("teleport bakery", "north", "summon coal", "summon sandwich", "x sandwich");

        assertThat(game.say("carry the coal back to the bakery and give it to Mrs Oddy"))
                .contains("range roaring");
    }

    @Test
    void lootingOpensAndEmpties() {
        assertThat(game.say("loot the locker and the drawer"))
                .contains("You take the pipe wrench.", "You take the sandwich.");
    }

    @Test
    void contentsAreWhatTheContainerHoldsAndNothingElse() {
        assertThat(game.say("examine the drawer and take whatever is inside"))
                .contains("You take the sandwich.")
                .doesNotContain("handbook");
    }

    @Test
    void deedIsDoneInThePlaceThatIsNamed() {
        game.say("teleport hall", "east", "summon black-key");

        assertThat(game.say("try the black key on the muniments door out in the hall"))
                .contains("You unlock the black door");
    }

    @Test
    void thingSeenFromAWindowIsNotSoughtThere() {
        assertThat(game.say("teleport treasury", "west", "go and wind the church clock"))
                .startsWith("You do not know the way to \"church clock\" yet.");
    }

    @Test
    void thingGoesBackIntoTheOpenContainer() {
        game.say("open drawer", "take sandwich", "put it back");

        assertThat(game.placeOf("sandwich")).isEqualTo("office.drawer");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "teleport market | check inside the bakery | Oddy's Bakery",
                "teleport street | churchyard next | Churchyard",
                "teleport street | go in the church yard | Churchyard",
                "teleport church | I climb the stair, minding my knees | Clock Loft",
                "teleport church | I climb the stairs to see what is wrong with the clock | square socket",
                "teleport market | guess ill go to town hall then | Town Hall"
            })
    void walkIsFoundAmongOtherWords(String start, String line, String expected) {
        assertThat(game.say(start, line)).contains(expected).doesNotContain("leaving out");
    }

    @Test
    void personIsKnownByWhatTheyTalkOf() {
        assertThat(game.say("teleport bakery", "north", "go back to the cake lady"))
                .contains("Oddy's Bakery");
    }

    @ParameterizedTest
    @ValueSource(strings = {"search the room for a sandwich", "look everywhere for the sandwich"})
    void searchForAThingOpensWhatWillOpen(String line) {
        assertThat(game.say(line)).contains("You open the locker.", "The sandwich is here, in the drawer.");
    }

    @Test
    void plainSearchOfTheRoomOpensNothing() {
        assertThat(game.say("search the room")).contains("Waterworks Office").doesNotContain("You open");
    }

    @Test
    void thingNotYetSeenMayBeInWhatIsShutHere() {
        assertThat(game.say("find the sandwich")).contains("You might look in the drawer or the locker");
    }

    @Test
    void goingBackInReturns() {
        assertThat(game.say("teleport treasury", "west", "go back in")).contains("Treasurer's Office");
    }

    @Test
    void reasonForAWalkDoesNotStopIt() {
        assertThat(game.say("north", "now i can open the locker. go back")).contains("Waterworks Office");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"the bridge is left, so I will stroll up there next", "maybe it is on the bridge, lets check"})
    void thereIsThePlaceJustNamed(String line) {
        assertThat(game.say("teleport street", line)).contains("Tepid Bridge");
    }

    @Test
    void orderRunOnAfterADirectionIsNotLost() {
        assertThat(game.say("teleport belfry", "go down open coffer")).contains("You open the coffer.");
    }

    @Test
    void personBehindADoorIsGoneToAndFound() {
        assertThat(game.say("teleport hall", "go find the mayor")).contains("The Mayor is here.");
    }

    @Test
    void keyIsTriedInTheLockAtHand() {
        assertThat(game.say("teleport hall", "summon tin-key", "use key"))
                .isEqualTo("(on the black door)\nThe tin key does not fit.");
    }

    @Test
    void keyOfADoorIsNotWhicheverKeyIsCarried() {
        assertThat(game.say("teleport hall", "summon tin-key", "where is the black door key"))
                .startsWith("You have not come across");
    }

    @Test
    void whatWasGoneToIsItOnArrival() {
        game.say("summon crank", "summon sandwich", "teleport belfry", "down", "x sandwich");

        assertThat(game.say("go back to the clock and wind it with the crank")).contains("strikes one");
    }

    @Test
    void pictureOfACreatureIsNotWhereItIs() {
        assertThat(game.say("teleport church", "west", "go to the dragon")).startsWith("You do not know the way");
    }

    @Test
    void thingIsFetchedFromThePlaceThatIsNamed() {
        assertThat(game.say("teleport treasury", "west", "go get the minute book from the treasurers office"))
                .contains("You take the minute book.");
    }

    @Test
    void thingAddedAfterwardsGetsTheSameVerb() {
        assertThat(game.say("open the locker then, and the drawer too"))
                .contains("You open the locker.", "You open the drawer.");
    }

    @Test
    void comingBackFromAnErrandReturnsToItsStart() {
        game.say("north", "summon mallet", "hit gate with mallet", "east", "go get the handbook and come back");

        assertThat(game.say("look")).startsWith("Market Place");
        assertThat(game.say("inventory")).contains("handbook");
    }

    @Test
    void thoseAreWhatHasJustComeToLight() {
        game.say("summon crank", "teleport belfry", "wind clock with crank", "teleport hall", "east", "say prudence");
        assertThat(game.say("take all of those"))
                .contains("padlock key", "Corporation seal")
                .doesNotContain("minute book");
    }

    @Test
    void walkMayEndInItsVerb() {
        assertThat(game.say("teleport churchyard", "Into the church I go."))
                .startsWith("St Lawrence's")
                .doesNotContain("Which way?");
    }

    @Test
    void wayThatIsNamedCountsForMoreThanAPlaceTalkedOf() {
        game.say("teleport hall", "west", "east");

        assertThat(game.say("the market was dull so lets go up there")).startsWith("Mayor's Parlour");
        assertThat(game.say("down", "the market was dull so lets go down there"))
                .isEqualTo("The black door is locked.");
    }

    @Test
    void searchIsForTheFirstThingNamed() {
        assertThat(game.say("search the room for a sandwich, especially the desk"))
                .endsWith("The sandwich is here, in the drawer.");
    }
}
