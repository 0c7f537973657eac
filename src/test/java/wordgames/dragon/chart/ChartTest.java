package wordgames.dragon.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import wordgames.Dice;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.dragon.world.file.WorldReader;
import wordgames.terminal.Text;

class ChartTest {
    @Test
    void drawsVisitedRoomsOnTheCompassWithThePlayerAndUnexploredExits() {
        World world = world("A, B, C, D, E", "a east b", "b south c", "b east d", "a north e, door: locked");

        assertThat(walked(world, "east south")).isEqualTo("""
                    x
                  +---+    +-------+
                  | A |----|   B   |-?
                  +---+    +-------+
                               |
                           #=======#
                           #   C   #
                           # (you) #
                           #=======#

                North is at the top.  ? unexplored  x locked
                """);
    }

    @Test
    void stretchesALineToCloseALopsidedLoop() {
        World world = world("A, B, C, D, E", "a east b", "b east c", "c south d", "a south e", "e east d");

        assertThat(walked(world, "east east south west north")).contains("""
                  #=======#    +---+    +---+
                  #   A   #----| B |----| C |
                  # (you) #    |   |    |   |
                  #=======#    +---+    +---+
                      |                   |
                  +-------+             +---+
                  |   E   |-------------| D |
                  +-------+             +---+
                """);
    }

    @Test
    void joinsTwoVisitedRoomsByAWayThatWasNeverTaken() {
        String[] square = {"a south c", "c east d", "d north b", "a east b"};
        assertThat(walked(world("A, B, C, D", square), "south east north"))
                .contains("| A |----#")
                .doesNotContain("-?");

        square[3] = "a east b, door: locked";
        assertThat(walked(world("A, B, C, D", square), "south east north")).contains("| A |-x--#");
    }

    @Test
    void drawsDiagonalsAndOneWayArrows() {
        World world = world("A, B, C", "a southeast b", "b east c, one-way: true");

        assertThat(walked(world, "southeast east")).contains("""
                  +---+
                  | A |
                  +---+
                        \\
                         \\
                           +---+    #=======#
                           | B |--->#   C   #
                """);
    }

    @Test
    void givesEachLevelItsOwnDrawingFromTheTopDown() {
        World world = world("Hall, Attic, Cave, Pit", "hall up attic", "hall down cave", "cave down pit");

        assertThat(walked(world, "up down down up"))
                .containsSubsequence("1 level up", "Attic", "Starting level", "1 level down", "Cave", "up* down?")
                .contains("* Hall: up to Attic, down to Cave", "* see the note")
                .doesNotContain("Pit");
    }

    @Test
    void nearbyMapIsTheWholeMapWhileThatIsShort() {
        World world = world("Hall, Attic", "hall up attic");

        assertThat(Chart.drawNearby(world, explored(world), 80, false))
                .isEqualTo(Chart.draw(world, explored(world), 80, false));
    }

    @Test
    void nearbyMapOfALongJourneyIsThePlayersPartAndSaysHowToSeeTheRest() {
        World world = WorldFiles.open("dragon");

        assertThat(String.join("\n", Chart.drawNearby(world, explored(world), 80, false)))
                .contains("(you)", "Market", "down to Muniment Room", "\"map all\"")
                .doesNotContain("Hearth", "level down");
    }

    @Test
    void tellsInWordsOfAWayThatBendsSpace() {
        World world = world("A, B, C", "a east b", "b east c", "c east a");

        assertThat(walked(world, "east east east"))
                .contains("*-| C |----#   A   #----| B |-*", "* B: east to C", "* C: west to B");
    }

    @Test
    void leavesMazesUndrawn() {
        World cellar = WorldFiles.open("cellar");
        GameState everywhere = explored(cellar);
        RoomId drain = cellar.rooms().stream()
                .filter(Room::maze)
                .findFirst()
                .orElseThrow()
                .id();

        assertThat(drawn(cellar, everywhere.change(ThingId.PLAYER, player -> player.at(drain))))
                .contains("east to a maze", "You are in a maze")
                .doesNotContain("Twisty", "(you)");
    }

    @Test
    void doesNotNameARoomThatWasOnlyEverDark() {
        World world = read("""
                rooms:
                  hall: {name: Hall, description: x}
                  crypt: {name: Crypt, description: x, dark: true}
                portals:
                  stairs: {from: hall, direction: down, to: crypt, description: x}
                """);
        assertThat(walked(world, "down up"))
                .contains("* Hall: down to Darkness")
                .doesNotContain("Crypt");
    }

    @Test
    void showsNoHiddenExit() {
        World world = world("A, B", "a east b, hidden: true");

        assertThat(drawn(world, new Rules(world).newGame(1))).doesNotContain("-?");
    }

    @Test
    void shortensALongNameAndKeepsWideCharactersInTheirBox() {
        World world = read("""
                rooms:
                  a: {name: 龍の洞窟, description: x}
                  b: {name: %s, description: x}
                portals:
                  p: {from: a, direction: south, to: b, description: x}
                """.formatted("Very long name ".repeat(20)));

        assertThat(drawn(world, explored(world))).contains("...").contains("#       龍の洞窟       #");
    }

    @Test
    void longWorldFitsEightyColumnsInAscii() {
        World world = WorldFiles.open("dragon");

        assertThat(Chart.draw(world, explored(world), 80, false)).allMatch(line -> line.matches("[ -~]{0,80}"));
        assertThat(Chart.draw(world, explored(world), 80, true)).anyMatch(line -> line.contains("╔"));
    }

    @Property(tries = 150, seed = "1")
    void anyTangleFitsTheWindowAndShowsEachRoomOnce(
            @ForAll long seed, @ForAll @IntRange(min = 20, max = 120) int width) {
        World world = tangle(new Dice(seed));

        List<String> lines = Chart.draw(world, explored(world), width, false);

        assertThat(lines).allMatch(line -> Text.of(line).width() <= width);
        for (Room room : world.rooms()) {
            assertThat(lines)
                    .filteredOn(line -> line.matches(".*[|#] *" + room.name() + " *[|#].*"))
                    .hasSize(1);
        }
    }

    /** Twelve rooms joined with no regard for geometry. */
    private static World tangle(Dice dice) {
        List<String> names =
                IntStream.range(0, 12).mapToObj(number -> "R" + number).toList();
        String[] portals = names.stream()
                .flatMap(name -> Stream.generate(() -> dice.pick(List.of(Direction.values())))
                        .limit(3)
                        .distinct()
                        .map(way -> name + " " + way.word() + " " + dice.pick(names) + ", one-way: true"))
                .map(portal -> portal.toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        return world(String.join(", ", names), portals);
    }

    /** A portal is "FROM DIRECTION TO", perhaps followed by more keys. */
    private static World world(String names, String... portals) {
        StringBuilder yaml = new StringBuilder("rooms:\n");
        for (String name : names.split(", ", -1)) {
            yaml.append("  %s: {name: %s, description: x}\n".formatted(name.toLowerCase(Locale.ROOT), name));
        }
        yaml.append("portals:\n");
        for (String portal : portals) {
            yaml.append(portal.replaceFirst(
                    "(\\w+) (\\w+) (.*)", "  $1-$2: {description: x, from: $1, direction: $2, to: $3}\n"));
        }
        return read(yaml.toString());
    }

    private static World read(String yaml) {
        String head = "format: 1\nid: test\ntitle: Test\ntriggers: {end: {after: 999, effects: [{win: x}]}}\n";
        return WorldReader.read(head + yaml, "test", "test");
    }

    private static String walked(World world, String directions) {
        Rules rules = new Rules(world);
        GameState state = rules.newGame(1);
        for (String word : directions.toUpperCase(Locale.ROOT).split(" ", -1)) {
            state = ((Outcome.Done) rules.play(state, new Move.Go(Direction.valueOf(word)))).state();
        }
        return drawn(world, state);
    }

    private static GameState explored(World world) {
        GameState state = GameState.unplaced(world, 1);
        for (Room room : world.rooms()) {
            state = state.changeRoom(room.id(), now -> now.entered().seenInLight());
            for (Exit exit : room.exits()) {
                state = state.mark(exit.portal(), Mark.CROSSED, true).mark(exit.portal(), Mark.HIDDEN, false);
            }
        }
        return state;
    }

    private static String drawn(World world, GameState state) {
        return Chart.draw(world, state, 80, false).stream().collect(Collectors.joining("\n", "", "\n"));
    }
}
