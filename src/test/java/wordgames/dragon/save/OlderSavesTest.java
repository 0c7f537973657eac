package wordgames.dragon.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

/** Saves outlive both the release and the edition of the world that they were made with. */
class OlderSavesTest {
    private static final String MURAL = """
            triggers:
              paint:
                effects:
                  - decorate: A mural of a grey heron covers the wall.
                  - describe: {hall.box: The box is splashed with grey paint.}
            """;

    private static Playthrough restored(SaveFile save, World world) {
        Playthrough game = new Playthrough(world, 0);
        game.state = save.restore(game.rules).state();
        return game;
    }

    private static SaveFile saved(Playthrough game) {
        return SaveFile.of(game.rules.world(), new Moment(game.state, RecordCredit.FULL));
    }

    private static String hall(Playthrough game) {
        return game.rules.mapping().describeRoom(game.state, game.room("hall"));
    }

    @ParameterizedTest
    @CsvSource({"format-1.sav, 45, 13", "format-1-hot-water-early.sav, 37, 23", "format-1-hot-water-late.sav, 312, 44"})
    void firstReleaseSaveOpensWithEveryThingWhereItWas(String name, int turn, int strength) {
        SaveFile save = SaveFile.read(Path.of("src/test/resources/saves", name));
        Playthrough game = restored(save, WorldFiles.open(save.worldSource()));
        List<MatchResult> things = Pattern.compile("(?m)^  (\\S+): \\{in: \"(.*?)\"")
                .matcher(save.text())
                .results()
                .toList();

        assertThat(things)
                .isNotEmpty()
                .allSatisfy(thing -> assertThat(game.placeOf(thing.group(1))).isEqualTo(thing.group(2)));
        assertThat(game.rules.world().puzzles().keySet())
                .containsAll(game.state.story().solved());
        assertThat(List.of(game.state.turn(), game.state.strength())).containsExactly(turn, strength);
    }

    @Test
    void saveOfFormatTwoStillOpens() {
        Playthrough game = restored(
                SaveFile.read(Path.of("src/test/resources/saves/format-2.sav")),
                WorldFiles.open("src/test/resources/worlds/format-2.yaml"));

        assertThat(game.state.secret("password")).isEqualTo("millet");
        assertThat(game.state.count("oil")).isEqualTo(3);
        assertThat(game.state.holds(new Condition.Threat(game.id("boar"), "charge")))
                .isTrue();
        assertThat(game.is("apron", Mark.WORN)).isTrue();
        assertThat(game.rules.mapping().describeRoom(game.state, game.room("mill")))
                .endsWith("The stones turn. It is noisy.");
    }

    @Test
    void correctedSentenceReachesASavedGame() {
        Playthrough old = Playthrough.on(MURAL);
        old.pass();
        Playthrough game = restored(saved(old), Playthrough.stage(MURAL.replace("grey", "blue")));

        assertThat(saved(old).text()).doesNotContain("grey");
        assertThat(hall(game)).isEqualTo("A hall. A mural of a blue heron covers the wall.");
        assertThat(game.state.description(game.id("hall.box"))).isEqualTo("The box is splashed with blue paint.");
    }

    @Test
    void wordsInASaveOfFormatOneFindTheirCorrectionOrGiveWay() {
        SaveFile save = SaveFile.parse("old", SaveChecksum.seal("""
                dragon-save: 1
                world: stage
                world-path: stage.yaml
                credit: full
                seed: 1
                dice: 1
                turn: 1
                rooms:
                  hall: {visited: true, decorations: ["A murial of a gray heron covers the wall."]}
                things:
                  hall.box: {in: hall, description: "Somebody has sat on it."}
                """));
        Playthrough game = restored(save, Playthrough.stage(MURAL));

        assertThat(hall(game)).isEqualTo("A hall. A mural of a grey heron covers the wall.");
        assertThat(game.state.description(game.id("hall.box"))).isEqualTo("A box.");
    }

    @Test
    void secretsAndCountersThatAreNewToASaveStartAtTheirFirstAndPlaceNewThings() {
        World grown = Playthrough.stage("""
                counters: {coins: {start: 2, max: 9}}
                secrets: {dens: {picks: [first, second], options: [cave, yard, hall]}}
                artifacts: {egg: {description: An egg., in: "{second}"}}
                """);
        for (int seed = 0; seed < 10; seed++) {
            Playthrough game = restored(saved(new Playthrough(Playthrough.stage(""), seed)), grown);

            assertThat(game.state.secrets().options()).isEqualTo(Map.of("first", "cave", "second", "yard"));
            assertThat(game.placeOf("egg")).isEqualTo("yard");
            assertThat(game.state.count("coins")).isEqualTo(2);
        }
    }

    @Test
    void savedSecretOutlastsAChangeToTheOptions() {
        Playthrough old = Playthrough.on("secrets: {word: [marrow]}");

        assertThat(restored(saved(old), Playthrough.stage("secrets: {word: [a, b, c, marrow]}"))
                        .state
                        .secret("word"))
                .isEqualTo("marrow");
    }

    @ParameterizedTest
    @ValueSource(strings = {"win", "lose"})
    void endedGameStaysEndedAsItWas(String ending) {
        Playthrough game = Playthrough.on("triggers: {end: {effects: {" + ending + ": Over.}}}");
        game.pass();

        assertThat(restored(saved(game), game.rules.world()).state).isEqualTo(game.state);
    }
}
