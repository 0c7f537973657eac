package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class DragonCheckCommandTest {
    private static final Path SAMPLES = Path.of("src", "test", "resources", "worlds");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"cellar", "dragon"})
    void builtInWorldHasNothingToReportAndItsSeedsAreWonByTyping(String world) {
        assertThat(Run.of("dragon", "check", world, "--seeds=12", "--budget=0").play())
                .isEqualTo(new Outcome(0, "Won 12 of 12 games; 0 errors, 0 warnings, 0 pieces of advice.\n", ""));
    }

    @ParameterizedTest
    @MethodSource("winnableWorlds")
    void winnableWorldOfAnyShapePasses(Path world) {
        Outcome outcome = Run.of("dragon", "check", world.toString(), "--seeds=10", "--budget=0")
                .play();

        assertThat(outcome.out()).contains("Won 10 of 10 games; 0 errors");
        assertThat(outcome.exitCode()).isZero();
    }

    static List<Path> winnableWorlds() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES.resolve("winnable"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            circular-flags      | cannot be won: the way to every ending is closed.
            key-behind-its-lock | cannot be won: "steel-key" is needed, and is out of reach.
            light-in-the-dark   | cannot be won: "lamp" is needed, and is out of reach.
            hopeless-fight      | cannot be won: no state that it can reach is a win. The planner got no further than 0 moves, ending in "road", where it was trying to kill "giant".
            no-way-back         | cannot be won: no state that it can reach is a win.
            one-coin-two-slots  | cannot be won: no state that it can reach is a win.
            """)
    void unwinnableWorldFailsWithItsFirstLostSeedAndTheCause(String world, String cause) {
        Outcome outcome = check(SAMPLES.resolve("unwinnable").resolve(world + ".yaml"), 3);

        assertThat(outcome.out())
                .contains("Error: Seed 1 " + cause, "Won 0 of 3 games")
                .containsOnlyOnce("Seed");
        assertThat(outcome.exitCode()).isEqualTo(1);
    }

    @Test
    void seedThatIsNamedIsTheFirstThatSolveCannotWin() throws IOException {
        Path world = write("""
                format: 1
                id: luck
                title: Luck
                rooms:
                  hall:
                    name: Hall
                    description: x
                    actions: {verbs: bow, when: {at: {statue: hall}}, message: x, effects: {win: x}}
                  yard: {name: Yard, description: x}
                portals:
                  arch: {from: hall, direction: out, to: yard, description: an arch}
                creatures:
                  statue: {description: x, strength: 1}
                """);
        List<Integer> lost = Stream.of(1, 2, 3, 4, 5, 6, 7, 8)
                .filter(seed -> Run.of("dragon", "solve", "--world", world.toString(), "--seed", seed.toString())
                                .play()
                                .exitCode()
                        != 0)
                .toList();

        assertThat(lost).hasSizeBetween(1, 7);
        assertThat(check(world, 8).out())
                .contains("Error: Seed " + lost.get(0) + " ", "Won " + (8 - lost.size()) + " of 8 games; 1 error");
    }

    @Test
    void errorFailsTheCheckEvenIfEveryGameIsWon() throws IOException {
        Outcome outcome = check(hallWith("  attic: {name: Attic, description: x}"), 1);

        assertThat(outcome.lines())
                .containsExactly(
                        "Advice: Room \"hall\" mentions what cannot be examined: \"clock\".",
                        "Error: Room \"attic\" can never be reached.",
                        "No dead ends in 1 game: every state was seen, 1 in all.",
                        "Won 1 of 1 game; 1 error, 0 warnings, 1 piece of advice.");
        assertThat(outcome.exitCode()).isEqualTo(1);
    }

    @Test
    void adviceAloneDoesNotFailTheCheck() throws IOException {
        Outcome outcome = check(hallWith(""), 1);

        assertThat(outcome.out()).startsWith("Advice: ");
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void everyMistakeOfFormatIsReportedWithItsLineAndNothingIsPlayed() throws IOException {
        Outcome outcome = check(hallWith("""
                artifacts:
                  pin: {description: x, in: hal}
                  cup: {descripton: x}
                """), 1);

        assertThat(outcome.err()).contains("world.yaml:10: ", "\"hall\"", "world.yaml:11: ", "\"description\"");
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1})
    void fewerThanOneSeedIsWrongUsage(int seeds) {
        assertThat(check("cellar", seeds))
                .isEqualTo(new Outcome(
                        2, "", "--seeds must be 1 or more, not " + seeds + "; see 'games dragon check --help'.\n"));
    }

    @Test
    void deadEndIsAWarningWithItsCommandsAndDoesNotFailTheCheck() {
        Outcome outcome = check(SAMPLES.resolve("winnable/wasteful.yaml"), 1);

        assertThat(outcome.lines())
                .contains("Warning: Dead end in seed 1 (\"apple\" is needed, and is gone), after: eat apple.")
                .anyMatch(line -> line.startsWith("Found 3 dead ends in 1 game: every state was seen"));
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void searchThatRunsOutOfBudgetSaysHowFarItLookedAndPromisesNothing() {
        assertThat(Run.of("dragon", "check", "cellar", "--seeds=1", "--budget=5000")
                        .play()
                        .out())
                .contains("Found no dead end in ", "the budget of 5,000 turns")
                .doesNotContain("No dead ends");
    }

    @Test
    void quickCheckPlaysNothing() throws IOException {
        assertThat(Run.of("dragon", "check", hallWith("").toString(), "--quick")
                        .play()
                        .lines())
                .endsWith("Played no game; 0 errors, 0 warnings, 1 piece of advice.");
    }

    @Test
    void walkthroughProvesAWinThatThePlannerCannotFind() throws IOException {
        Path world = write("""
                format: 2
                id: rush
                title: Rush
                rooms:
                  hall:
                    name: Hall
                    description: x
                    actions: {verbs: bow, when: {has: [hat, cane]}, message: x, effects: {win: x}}
                artifacts: {hat: {description: x}, cane: {description: x}}
                triggers: {curtain: {after: 2, effects: {lose: x}}}
                """);

        assertThat(check(world, 1).out()).contains("Error: Seed 1 was not won, and I cannot tell", "--walkthrough");
        Outcome proved = follow(world, "\uFEFF# All at once.\r\n\r\ntake all\r\nbow\r\n");
        assertThat(proved.out()).contains("moves.txt wins seed 1.", "Won 1 of 1 game; 0 errors");
        assertThat(proved.exitCode()).isZero();
    }

    @Test
    void walkthroughThatDoesNotWinIsAnErrorThatNamesTheFirstLineToFail() throws IOException {
        Outcome outcome = follow(hallWith(""), "look\n\nnorth\nsouth\n");

        assertThat(outcome.out()).contains("moves.txt:3: \"north\" fails in seed 1: ");
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(follow(hallWith(""), "look\n").out()).contains("moves.txt ends in \"hall\" without winning seed 1.");
    }

    private Outcome follow(Path world, String lines) throws IOException {
        Path moves = Files.writeString(folder.resolve("moves.txt"), lines);
        return Run.of("dragon", "check", world.toString(), "--seeds=1", "--walkthrough", moves.toString())
                .play();
    }

    private static Outcome check(Object world, int seeds) {
        return Run.of("dragon", "check", world.toString(), "--seeds=" + seeds).play();
    }

    private Path hallWith(String more) throws IOException {
        return write("""
                format: 1
                id: hall
                title: Hall
                rooms:
                  hall:
                    name: Hall
                    description: There is a clock.
                    actions: {verbs: leave, message: x, effects: {win: x}}
                """ + more);
    }

    private Path write(String world) throws IOException {
        return Files.writeString(folder.resolve("world.yaml"), world);
    }
}
