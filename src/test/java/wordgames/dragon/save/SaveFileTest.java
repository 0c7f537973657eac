package wordgames.dragon.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.Dice;
import wordgames.Failure;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;

class SaveFileTest {
    private static final World CELLAR = WorldFiles.open("cellar");
    private static final World SAMPLER = WorldFiles.open("src/test/resources/worlds/format-2.yaml");

    @TempDir
    Path folder;

    private Path saved(Playthrough game) {
        Path file = folder.resolve("My game.v1.sav");
        SaveFile.write(file, game.rules.world(), new Moment(game.state, RecordCredit.HINTED));
        return file;
    }

    private Path rewritten(UnaryOperator<String> change) throws IOException {
        Path file = saved(new Playthrough(CELLAR, 1));
        return Files.writeString(file, change.apply(Files.readString(file)));
    }

    @Property(tries = 40, seed = "3")
    void restoredGameGoesOnExactlyAsTheUnbrokenOne(@ForAll long seed, @ForAll boolean ofFormatTwo) {
        World world = ofFormatTwo ? SAMPLER : CELLAR;
        Playthrough unbroken = new Playthrough(world, seed);
        unbroken.wander(400, new Dice(seed));
        Playthrough restored = new Playthrough(world, seed + 1);
        restored.state = SaveFile.of(world, new Moment(unbroken.state, RecordCredit.FULL))
                .restore(restored.rules)
                .state();

        assertThat(restored.state).isEqualTo(unbroken.state);
        unbroken.wander(100, new Dice(seed + 2)).forEach(restored::play);
        assertThat(restored.state).isEqualTo(unbroken.state);
    }

    @Test
    void saveOfFormatOneStillOpens() {
        SaveFile save = SaveFile.read(Path.of("src/test/resources/saves/format-1.sav"));
        Playthrough game = new Playthrough(WorldFiles.open(save.worldSource()), 0);
        game.state = save.restore(game.rules).state();
        assertThat(game.state.turn()).isEqualTo(45);
        assertThat(game.rules.score(game.state)).isEqualTo(23);
        assertThat(game.state.strength()).isEqualTo(13);
        assertThat(game.placeOf("player")).isEqualTo("stairs");
    }

    @Test
    void saveOpensAfterItsWorldHasGainedRoomsAndThings() {
        Playthrough old = Playthrough.on("artifacts: {mop: {description: Wet., in: hall}}");
        old.play(Move.Verb.TAKE, "mop");
        old.go(Direction.NORTH);
        Playthrough grown = Playthrough.on("""
                  hole: {from: yard, direction: down, to: cave, description: a hole}
                artifacts:
                  pail: {description: Tin., in: yard}
                  mop: {description: Dry., in: hall}
                """);
        grown.state = SaveFile.read(saved(old)).restore(grown.rules).state();
        assertThat(Stream.of("player", "mop", "pail").map(grown::placeOf)).containsExactly("yard", "player", "yard");
        assertThat(grown.state.description(grown.id("mop"))).isEqualTo("Dry.");
    }

    @Test
    void saveThatNamesALostIdSaysWhich() {
        Path file = saved(Playthrough.on("artifacts: {mop: {description: Wet.}}"));
        assertThatThrownBy(() -> SaveFile.read(file).restore(Playthrough.on("").rules))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("no longer has \"mop\"");
    }

    @Test
    void authorsAwkwardTextSurvivesASave() {
        Playthrough game = Playthrough.on(
                "triggers: {odd: {effects: {decorate: \"Say \\\"%s\\\": {a, b} # é\\n\\n\\\\ \\e[31m\"}}}");
        game.pass();
        assertThat(SaveFile.read(saved(game)).restore(game.rules))
                .isEqualTo(new Moment(game.state, RecordCredit.HINTED));
    }

    @Test
    void windowsLineEndsAndAByteOrderMarkChangeNothing() throws IOException {
        Playthrough game = new Playthrough(CELLAR, 1);
        assertThat(SaveFile.read(rewritten(text -> "\uFEFF" + text.replace("\n", "\r\n")))
                        .restore(game.rules))
                .isEqualTo(new Moment(game.state, RecordCredit.HINTED));
    }

    @Test
    void truncatedSaveIsRefused() throws IOException {
        Path file = rewritten(text -> text.substring(0, text.length() / 2));
        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("cut short or edited");
    }

    @Test
    void editedSaveIsRefused() throws IOException {
        Path file = rewritten(text -> text.replace("turn: 0", "turn: 9"));
        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("cut short or edited");
    }

    @Test
    void saveFromALaterReleaseSaysSo() throws IOException {
        Path file = Files.writeString(folder.resolve("later"), SaveChecksum.seal("dragon-save: 3\nnovelty: 1\n"));
        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("later release");
    }

    @Test
    void saveOfAnotherWorldIsRefused() {
        SaveFile save = SaveFile.read(saved(Playthrough.on("")));
        assertThatThrownBy(() -> save.restore(new Rules(CELLAR)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("belongs to the world \"stage\"");
    }

    @Test
    void fileThatIsNotASaveIsNeitherRestoredNorOverwritten() throws IOException {
        Path file = rewritten(text -> "Dear diary");
        assertThatThrownBy(() -> SaveFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("not a saved game");
        assertThatThrownBy(() -> saved(Playthrough.on("")))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("Will not overwrite");
        assertThat(file).hasContent("Dear diary");
    }
}
