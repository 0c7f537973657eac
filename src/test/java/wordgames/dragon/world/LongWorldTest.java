package wordgames.dragon.world;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.planner.Verdict;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.state.GameState;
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
        Stream<String> nudged = WORLD.scripts().stream()
                .filter(script -> !script.nudges().isEmpty())
                .flatMap(LongWorldTest::puzzlesOf);

        assertThat(nudged).containsAll(WORLD.puzzles().keySet());
    }

    @Test
    void seedChoosesTheAnswersOfTenPuzzlesOrMore() {
        assertThat(WORLD.plot().draws())
                .filteredOn(draw -> draw.options().size() > 2)
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void everyDangerousCreatureAnnouncesItsBlows() {
        assertThat(WORLD.monsters())
                .filteredOn(monster -> monster.damage() > 1)
                .isNotEmpty()
                .allSatisfy(
                        monster -> assertThat(monster.blows()).as(monster.key()).isNotEmpty());
    }

    @Test
    void everyDangerousCreatureCanBeOvercomeWithoutAFight() {
        List<Effect> effects = WORLD.scripts().stream()
                .flatMap(script -> script.effects().stream())
                .toList();

        assertThat(WORLD.monsters())
                .filteredOn(monster ->
                        monster.damage() > 0 && WORLD.rivalsOf(monster).isEmpty())
                .isNotEmpty()
                .allSatisfy(monster -> assertThat(effects)
                        .as(monster.key())
                        .containsAnyOf(
                                new Effect.Alter(Effect.Change.PACIFY, monster.id()),
                                new Effect.Alter(Effect.Change.KILL, monster.id())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-hot-water-early.sav", "format-1-hot-water-late.sav"})
    void gameSavedByTheFirstEditionCanStillBeWon(String name) {
        Rules rules = new Rules(WORLD);
        GameState saved = SaveFile.read(Path.of("src/test/resources/saves", name))
                .restore(rules)
                .state();

        assertThat(new Planner(rules).judge(saved)).isInstanceOf(Verdict.Winnable.class);
    }

    private static Stream<String> puzzlesOf(Script script) {
        return script.effects().stream()
                .filter(Effect.Score.class::isInstance)
                .map(effect -> ((Effect.Score) effect).puzzle());
    }
}
