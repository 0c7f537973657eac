package wordgames.dragon.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.storage.DataFolder;
import wordgames.storage.GameName;
import wordgames.storage.GameStore;
import wordgames.terminal.Streams;
import wordgames.terminal.Terminal;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class AdventureTest {
    private static final String HOUSE = "src/test/resources/worlds/house.yaml";
    private static final List<String> DYING = List.of("down", "wait", "wait", "wait");
    private static final List<String> WINNING = List.of("hit egg with hammer", "north", "bow");

    @TempDir
    Path home;

    private Outcome atKeyboard(List<String> lines, String... flags) {
        String[] arguments = Stream.concat(Stream.of("dragon", "--world", HOUSE), Stream.of(flags))
                .toArray(String[]::new);
        return Run.of(arguments).home(home).atKeyboard().typing(lines).play();
    }

    private static List<String> then(List<String> first, String... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }

    private String records() {
        String json = Run.of("stats", "--json").home(home).play().out();
        return json.substring(json.indexOf("\"dragon\""));
    }

    @Test
    void pipedDeathOrVictoryEndsTheRunAndWritesNothing() {
        for (List<String> game : List.of(DYING, WINNING)) {
            Outcome outcome = Run.of("dragon", "--world", HOUSE)
                    .home(home)
                    .typing(then(game, "undo"))
                    .play();
            assertThat(outcome.exitCode()).isZero();
            assertThat(outcome.out()).containsPattern("\nYou have (died\\.|won!)\nScore: .*\n$");
            assertThat(outcome.err()).matches("Seed: \\d+\n");
        }
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void deathAtAKeyboardOffersUndoAndIsRecordedOnlyIfItStands() {
        assertThat(atKeyboard(then(DYING, "undo", "quit")).out())
                .containsSubsequence("You have died.", "undo, restore a saved game, restart or quit", "Undone");
        assertThat(records()).contains("\"played\":0");

        atKeyboard(List.of("wait", "quit"), "--continue");
        assertThat(records()).contains("\"played\":1,\"won\":0");
    }

    @Test
    void gameIsKeptOnQuitAndContinuedWithoutNamingItsWorld() {
        assertThat(atKeyboard(List.of("north", "quit")).out()).contains("Your game is kept");
        assertThat(Run.of("dragon", "--continue").home(home).atKeyboard().play().out())
                .contains("A muddy yard.");
    }

    @Test
    void winIsRecordedOnceWithItsHintsAndLeavesNothingToContinue() {
        atKeyboard(List.of("hint", "wait"));
        atKeyboard(then(WINNING, "undo", "bow"), "--continue");

        assertThat(records()).contains("\"played\":1,\"won\":1,\"hinted\":1");
        Outcome nothingKept = atKeyboard(List.of(), "--continue");
        assertThat(nothingKept.exitCode()).isOne();
        assertThat(nothingKept.err()).contains("no unfinished game");
    }

    @Test
    void undoingARestartDoesNotRecordTheOldGameAgain() {
        atKeyboard(then(WINNING, "restart", "undo", "restart", "undo"));
        assertThat(records()).contains("\"played\":1,\"won\":1");

        atKeyboard(then(DYING, "restart", "undo"));
        assertThat(records()).contains("\"played\":2,\"won\":1");
    }

    @Test
    void gameAfterARestartIsRecordedToo() {
        atKeyboard(then(then(WINNING, "restart"), WINNING.toArray(String[]::new)));
        assertThat(records()).contains("\"played\":2,\"won\":2");
    }

    @Test
    void seededGameIsNotRecordedEvenWhenContinued() {
        atKeyboard(List.of("wait"), "--seed", "1");
        assertThat(atKeyboard(WINNING, "--continue").out()).contains("You have won!");
        assertThat(records()).contains("\"played\":0");
    }

    @Test
    void restoreFlagFindsTheSavesWorld() {
        Path save = home.resolve("game");
        Run.of("dragon", "--world", HOUSE).typing("north", "save " + save).play();
        assertThat(Run.of("dragon", "--restore", save.toString()).play().out()).contains("A muddy yard.");
    }

    @Test
    void bugInOneTurnEndsNeitherTheGameNorItsFile() {
        Rules rules = new Rules(WorldFiles.open(HOUSE));
        LongSupplier brokenSeeds = () -> {
            throw new IllegalStateException("no seed");
        };
        Dialogue dialogue = new Dialogue(
                rules,
                new Moment(rules.newGame(1), RecordCredit.FULL),
                new Dialogue.Terms(brokenSeeds, RecordCredit.FULL, false));
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        InputStream typed = new ByteArrayInputStream("north\nrestart\nsouth\nup\n".getBytes(UTF_8));

        try (Terminal terminal = Terminal.open(new Streams(typed, said, said, Map.of(), true, null), true);
                GameStore store =
                        new GameStore(GameName.DRAGON, DataFolder.at(home), Clock.systemUTC(), false, terminal::warn)) {
            new Adventure(terminal, dialogue, store, store.begin("house")).play();
        }

        assertThat(said.toString(UTF_8)).containsSubsequence("has a bug", "no seed", "A dusty loft.");
        assertThat(atKeyboard(List.of(), "--continue").out()).contains("A dusty loft.");
    }

    @Test
    void unwritableDataFolderNeverStopsPlay() throws IOException {
        Files.createFile(home.resolve("kept"));
        Outcome outcome = atKeyboard(List.of("north", "quit"));
        assertThat(outcome.exitCode()).isZero();
        assertThat(outcome.err()).containsOnlyOnce("not kept");
    }
}
