package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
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
}
