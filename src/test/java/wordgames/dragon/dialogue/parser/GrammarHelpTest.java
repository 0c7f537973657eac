package wordgames.dragon.dialogue.parser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldFiles;

class GrammarHelpTest {
    private final Rules rules = new Rules(WorldFiles.open("src/test/resources/worlds/house.yaml"));
    private final Scene scene = new Scene(rules, rules.newGame(1));

    @ParameterizedTest
    @ValueSource(strings = {"", "take egg. ", "take egg then "})
    void sentenceBeginsWithAVerbOrAWayButNeverAWorldsSecretWord(String typed) {
        assertThat(GrammarHelp.completions(typed, scene))
                .contains("examine", "north")
                .doesNotContain("egg", "zorkmid");
    }

    @Test
    void onlyThingsInSightFollowAVerb() {
        assertThat(GrammarHelp.completions("take ", scene))
                .contains("brass", "key")
                .doesNotContain("spade", "ring");
    }

    @Test
    void onlyVisitedRoomsFollowGoTo() {
        assertThat(GrammarHelp.completions("go to ", scene)).containsExactly("hall");
    }
}
