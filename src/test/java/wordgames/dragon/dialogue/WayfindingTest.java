package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.world.file.WorldFiles;

/** The many ways of saying where to go. */
class WayfindingTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    market | bakery it is                                        | bakery
    market | bakery first im starving                            | bakery
    market | There is the bakery. I shall go in.                 | bakery
    market | Since the bakery is so near, I shall pop in there.  | bakery
    market | No, not that. I wanted to go to the bakery.         | bakery
    market | Let's try Flannel Street, north of the market.      | street
    street | church                                              | churchyard
    hall   | maybe the tresurer has the coal lets go see         | treasury
    hall   | I will pay my respects to the Mayor.                | parlour
    hall   | dip upstairs                                        | parlour
    """)
    void leadsWhereWasMeant(String from, String line, String to) {
        game.say("teleport " + from, line);

        assertThat(game.room()).isEqualTo(to);
    }

    @Test
    void sceneryThatIsOnlySeenFromHereIsSoughtWhereASignPoints() {
        assertThat(game.say("teleport church", "teleport treasury", "teleport church", "go to the church clock"))
                .contains("Clock Loft");
    }

    @Test
    void unknownPlaceIsNamedRatherThanDropped() {
        assertThat(game.say("teleport market", "fast travel to st lawrences"))
                .contains("You do not know the way to \"st lawrences\"");
    }

    @Test
    void journeyUnlocksADoorWhoseKeyIsCarried() {
        assertThat(game.say("teleport hall", "summon black key", "east", "go to the muniments"))
                .contains("You unlock the black door", "too dark");
    }

    @Test
    void journeyStopsAtADoorWhoseKeyIsNotCarried() {
        assertThat(game.say("teleport hall", "east", "go to the muniments")).contains("The black door is locked");
    }

    @Test
    void walkAfterBeforeIsCarriedOut() {
        assertThat(game.say("take the handbook before heading north"))
                .contains("You take the handbook", "Waterworks Yard");
    }

    @Test
    void questionThatRunsOnFromAWalkIsAnswered() {
        assertThat(game.say("teleport street", "go to the churchyard are there ghosts"))
                .contains("Churchyard", "\"ghosts\"");
    }

    @Test
    void tryingAGateIsNoCallForATool() {
        assertThat(game.say("north", "try the gate")).contains("frozen");
    }

    @Test
    void goingToSeeDescribesTheRoomOnce() {
        assertThat(game.say("go north and see")).containsOnlyOnce("Waterworks Yard");
    }

    @Test
    void whatIsGoneWithIsPickedUpFirst() {
        game.say("I run north with the handbook");

        assertThat(game.placeOf("handbook")).isEqualTo("player");
        assertThat(game.room()).isEqualTo("yard");
    }

    @Test
    void whatIsBroughtHereComesToWhereTheLineBegan() {
        game.say("north", "go and fetch the handbook, then bring it back here");

        assertThat(game.placeOf("handbook")).isEqualTo("player");
        assertThat(game.room()).isEqualTo("yard");
    }

    @Test
    void personJustSpokenOfIsVisited() {
        assertThat(game.say(
                        "teleport hall",
                        "up",
                        "Perhaps the Treasurer has the keys. I will pay him a visit in his office."))
                .contains("Mr Skeat is here.");
    }

    @Test
    void allTheWayNamesNoExit() {
        assertThat(game.say("teleport church", "climb all the way up")).contains("Clock Loft");
    }

    @Test
    void wayUpIsShownAmongTheExits() {
        assertThat(game.say("teleport church", "look for a way up to the clock"))
                .contains("Leading up");
    }

    @Test
    void whatWasJustHandledIsBrought() {
        assertThat(game.say("teleport parlour", "down", "west", "summon articles", "x articles", "bring to mayor"))
                .contains("We need a Reader");
    }

    @Test
    void mountainIsNotWhereItWasSeenFrom() {
        assertThat(game.say("north", "south", "go to the mountian"))
                .contains("You do not know the way to \"mountain\"");
    }

    @Test
    void placeCountsForMoreThanLeftOrRight() {
        assertThat(game.say("teleport street", "I will turn right into the churchyard."))
                .contains("The dead of Nether Scalding");
    }

    @Test
    void runningBackThereLeadsToThePlaceJustNamed() {
        assertThat(game.say("teleport treasury", "west", "west", "It was in the Treasurer's office! I run back there"))
                .contains("Mr Skeat is here.");
    }

    @Test
    void lookInsideABuildingIsAWalk() {
        assertThat(game.say("teleport churchyard", "have a look inside the church"))
                .contains("The pews");
    }

    @Test
    void slipInANameOnADoorIsCorrected() {
        assertThat(game.say("teleport hall", "go see the mayer")).contains("Mayor's Parlour");
    }

    @Test
    void directionMayBeSettledOn() {
        assertThat(game.say("teleport market", "East it is, then")).contains("Town Hall");
    }

    @Test
    void placeNextDoorIsFoundByGoingThere() {
        assertThat(game.say("teleport street", "go find the inn")).contains("The landlord has gone south");
    }

    @Test
    void churchClockIsNotTheChurch() {
        assertThat(game.say("teleport treasury", "find the church")).contains("not come across any \"church\"");
    }

    @Test
    void searchMayFollowAWalkWithoutAMark() {
        assertThat(game.say("teleport belfry", "go down look for crank")).contains("St Lawrence's", "\"crank\"");
    }

    @Test
    void directionsThatWereGivenAreRepeated() {
        assertThat(game.say("teleport bakery", "where is the inn?", "go to the inn"))
                .contains("You were told: \"Across the market");
    }

    @Test
    void deedMeantForTheClockIsNotDoneToItsStair() {
        assertThat(game.say("teleport church", "fix the clock"))
                .contains("The clock is not here, but \"up\" leads to it.");
    }

    @Test
    void outOfAYardIsNotBackIndoors() {
        assertThat(game.say("north", "summon mallet", "hit gate with mallet", "head out"))
                .contains("Market Place");
    }

    @Test
    void doItMeansTheDeedThatHadToWait() {
        assertThat(game.say("teleport hall", "summon black key", "east", "unlock black door", "go there and do it"))
                .contains("You unlock the black door");
    }

    @Test
    void placeOfAThingIsNotWhatIsLookedAt() {
        assertThat(game.say("teleport churchyard", "read the small grave at the end"))
                .contains("PRUDENCE");
    }

    @Test
    void slipForDownstairsIsCorrected() {
        assertThat(game.say("teleport parlour", "go downstiars")).contains("Town Hall");
    }

    @Test
    void churchIsSoughtByWayOfTheChurchyardThatWasSeen() {
        assertThat(game.say("teleport street", "south", "go to church")).contains("Churchyard");
    }

    @Test
    void wayAndItsGateAreOneStep() {
        assertThat(game.say("north", "summon mallet", "hit gate with mallet", "East, through the gate I just opened."))
                .contains("Market Place")
                .doesNotContain("understand");
    }

    @Test
    void roomYetToBeFoundIsNotTakenForAThingInSight() {
        assertThat(game.say("teleport treasury", "go to clock loft")).contains("do not know the way to \"clock loft\"");
    }

    @Test
    void personIsNotClimbedOnArriving() {
        assertThat(game.say("teleport hall", "east", "go upstairs to the mayer"))
                .contains("The Mayor is here.")
                .doesNotContain("climbing");
    }

    @Test
    void lookMayFollowAWalkWithoutAMark() {
        assertThat(game.say("teleport church", "up", "go down look in coffer")).contains("You open the coffer.");
    }

    @Test
    void yardMayBeLeftByTheDoor() {
        assertThat(game.say("north", "leave")).contains("Waterworks Office");
    }
}
