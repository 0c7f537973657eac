package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.world.file.WorldFiles;

/** Remarks that look like orders or questions, and must not be acted on. */
class AsidesTest {
    private final Conversation game = new Conversation(WorldFiles.open(WorldFiles.DEFAULT), 1, true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    I'll file that away for later. Open the locker.
    I'll take that as a yes. Open the locker.
    I'll save the sandwich for later. Open the locker.
    It's free?! Open the locker.
    Sandwich! Open the locker.
    """)
    void asideIsPassedOver(String line) {
        assertThat(game.say("summon sandwich", "x sandwich", line))
                .isEqualTo("You open the locker.\nIn the locker you see a pipe wrench.");
    }

    @Test
    void narratedNonsenseStillStopsTheLine() {
        assertThat(game.say("I frobnicate it firmly. Open the locker"))
                .contains("\"frobnicate\"")
                .doesNotContain("You open");
    }

    @Test
    void thereYouGoIsNoWalk() {
        game.say("summon sandwich", "I hand him the sandwich. There you go.");

        assertThat(game.room()).isEqualTo("office");
    }

    @Test
    void askingWhySeeksNoPlace() {
        assertThat(game.say("teleport church", "teleport market", "Why did I come back here? Go north."))
                .startsWith("Flannel Street");
    }

    @Test
    void sayingWhoHasAThingDoesNotTakeIt() {
        game.say("you have the handbook");

        assertThat(game.placeOf("handbook")).isEqualTo("office");
    }
}
