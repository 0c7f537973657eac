package wordgames.dragon.survey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

class PlacementTest {
    private static Set<String> placesOver100Seeds(String thing, String more) {
        World world = Playthrough.stage(more);
        return LongStream.range(0, 100)
                .mapToObj(seed -> new Playthrough(world, seed).placeOf(thing))
                .collect(Collectors.toSet());
    }

    @Test
    void thingThatOpensNothingMayLieInAnyRoom() {
        assertThat(placesOver100Seeds("gem", """
                  door: {from: yard, direction: down, to: cave, description: a door, door: locked, key: key}
                artifacts:
                  gem: {description: Red.}
                  key: {description: Iron.}
                  lamp: {description: Brass., light: lit}
                """)).containsExactlyInAnyOrder("hall", "yard", "cave");
    }

    @Test
    void noKeyLiesBehindItsOwnLock() {
        assertThat(placesOver100Seeds("key", """
                  door: {from: yard, direction: down, to: cave, description: a door, door: locked, key: key}
                artifacts:
                  key: {description: Iron.}
                  lamp: {description: Brass., light: lit, in: player}
                """)).containsExactlyInAnyOrder("hall", "yard");
    }

    @Test
    void noLightLiesOnlyInTheDark() {
        assertThat(placesOver100Seeds("lamp", """
                  hole: {from: yard, direction: down, to: cave, description: a hole}
                artifacts:
                  lamp: {description: Brass., light: unlit}
                """)).containsExactlyInAnyOrder("hall", "yard");
    }

    @Test
    void noKeyLiesWhereItCannotBeBroughtBackFrom() {
        assertThat(placesOver100Seeds("key", """
                  chute: {from: yard, direction: down, to: cave, one-way: true, description: a chute}
                artifacts:
                  key: {description: Iron.}
                  chest: {description: Oak., container: locked, key: key, in: hall}
                  lamp: {description: Brass., light: lit, in: player}
                """)).containsExactlyInAnyOrder("hall", "yard");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sword", "ham"})
    void weaponsAndFoodComeBeforeTheFightThatNeedsThem(String supply) {
        assertThat(placesOver100Seeds(supply, """
                  stair: {from: yard, direction: down, to: cave, guard: ogre, description: a stair, when: {flag: raised}}
                artifacts:
                  sword: {class: weapon, strength: 10, description: Sharp.}
                  ham: {class: food, strength: 20, description: Pink.}
                  lamp: {description: Brass., light: lit, in: player}
                creatures:
                  ogre: {description: Vast., strength: 30, damage: 10, in: yard}
                triggers:
                  start: {effects: {set: raised}}
                """)).containsExactlyInAnyOrder("hall", "yard");
    }

    @Test
    void sameSeedGivesTheSameGameAndTheNextSeedAnother() {
        World world = WorldFiles.open("dragon");
        assertThat(Placement.arrange(GameState.unplaced(world, 5)))
                .isEqualTo(Placement.arrange(GameState.unplaced(world, 5)));
        assertThat(Placement.arrange(GameState.unplaced(world, 5)).things())
                .isNotEqualTo(Placement.arrange(GameState.unplaced(world, 6)).things());
    }
}
