package wordgames.dragon.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.file.WorldReader;

class UnexaminableNounsTest {
    @Test
    void advisesOfEachNounThatCannotBeExamined() {
        assertThat(adviceOn("An iron hook hangs by the iron wheel, over a small, smoky fire."))
                .containsExactly(Finding.advice(
                        "Room \"mill\" mentions what cannot be examined: \"iron hook\", \"small smoky fire\"."));
    }

    @Test
    void onlyTheLastWordOfARoomsNameStandsForTheRoom() {
        assertThat(adviceOn("The mill is run by a weaver."))
                .containsExactly(Finding.advice("Room \"mill\" mentions what cannot be examined: \"weaver\"."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The wheels turn.",
                "The wheel's rim is wet.",
                "Some spokes are missing.",
                "The mill is as big as a church.",
                "It is the size of a church, and like the inside of a clock.",
                "The smell comes from the north.",
                "A sack would be useful.",
                "The miller is out."
            })
    void saysNothingOfSceneryArtifactsSimilesIntangiblesOrSilencedNouns(String description) {
        assertThat(adviceOn(description)).isEmpty();
    }

    private static List<Finding> adviceOn(String description) {
        String world = """
                format: 1
                id: mill
                title: Mill
                rooms:
                  mill:
                    name: Weaver's Mill
                    description: %s
                    scenery: {iron-wheel: {synonyms: spoke, description: x}}
                    actions: [{verbs: end, message: x, effects: [{win: x}]}]
                artifacts: {sack: {description: x}}
                unexamined: [miller]
                """.formatted(description);
        return new UnexaminableNouns(WorldReader.read(world, "mill", "mill")).findings();
    }
}
