package wordgames.dragon.world;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.world.file.WorldFiles;

/** What the default adventure promises to hold. */
class LongWorldTest {
    private static final World WORLD = WorldFiles.open(WorldFiles.DEFAULT);

    @Test
    void hasSixtyRoomsOutsideTheMazeEachWithItsOwnNameAndProse() {
        List<Room> rooms = WORLD.rooms().stream().filter(room -> !room.maze()).toList();

        assertThat(rooms).hasSizeGreaterThanOrEqualTo(60);
        assertThat(rooms).extracting(Room::name).doesNotHaveDuplicates();
        assertThat(rooms).extracting(Room::description).doesNotHaveDuplicates();
    }

    @Test
    void hasFiveRegionsOfFiveRoomsOrMore() {
        Map<String, Long> sizes = WORLD.rooms().stream().collect(groupingBy(Room::region, counting()));

        assertThat(sizes.values()).filteredOn(size -> size >= 5).hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void hasEightyArtifactsFifteenCreaturesAndTwentyPuzzles() {
        assertThat(WORLD.artifacts()).hasSizeGreaterThanOrEqualTo(80);
        assertThat(WORLD.monsters()).hasSizeGreaterThanOrEqualTo(15);
        assertThat(WORLD.puzzles()).hasSizeGreaterThanOrEqualTo(20);
    }

    @Test
    void mostArtifactsMayStartInSeveralPlaces() {
        assertThat(WORLD.artifacts())
                .filteredOn(artifact -> artifact.places().size() > 1)
                .hasSizeGreaterThan(WORLD.artifacts().size() / 2);
    }

    @Test
    void hasDarknessAndAMazeOfRoomsAllAlike() {
        List<Room> maze = WORLD.rooms().stream().filter(Room::maze).toList();

        assertThat(WORLD.rooms()).anyMatch(Room::dark);
        assertThat(maze).hasSizeGreaterThan(3);
        assertThat(maze).extracting(Room::description).containsOnly(maze.get(0).description());
    }

    @Test
    void hasAThiefAndARivalThatCanBeLured() {
        List<Monster.Habits> habits =
                WORLD.monsters().stream().map(Monster::habits).toList();

        assertThat(habits).anyMatch(habit -> habit.steal() > 0);
        assertThat(habits)
                .anyMatch(habit -> !habit.rivals().isEmpty() && !habit.baits().isEmpty());
    }

    @Test
    void everyPuzzleHasANudge() {
        Stream<String> nudged = scripts()
                .filter(script -> !script.nudge().isEmpty())
                .flatMap(script -> script.effects().stream())
                .filter(Effect.Score.class::isInstance)
                .map(effect -> ((Effect.Score) effect).puzzle());

        assertThat(nudged).containsAll(WORLD.puzzles().keySet());
    }

    private static Stream<Script> scripts() {
        Stream<Action> actions = Stream.of(
                        WORLD.rooms().stream().map(Room::actions),
                        WORLD.things().stream().map(Thing::actions),
                        WORLD.monsters().stream().map(Monster::topics))
                .flatMap(Function.identity())
                .flatMap(List::stream);
        return Stream.concat(
                actions.map(Action::script), WORLD.triggers().stream().map(Trigger::script));
    }
}
