package wordgames.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Pty;
import wordgames.testing.Run;

/** How every game treats a real terminal. */
class MannersIT {
    private static final Pattern COLOUR = Pattern.compile("\u001b\\[(\\d+;)*[349][0-8][;m]");
    private static final String SEVERAL_PAGES = "verbs then help then look then help then verbs";

    enum Game {
        JOTTO("jotto --seed 1", "Your guess", "tours\r", "must not end in S", "(?s).*Invalid guess.*Your guess:.*"),
        HANGMAN("hangman --server 0", "0 of 7", "z", "1 of 7", "(?s).*1 of 7.*Enter move:.*"),
        DRAGON(
                "dragon --world cellar --seed 1",
                "Strength",
                "score\r",
                "Score: 0 of",
                "(?s)Score: 0 of.*\n\n Strength[^\n]*\n>\n");

        final String command;
        final String opening;
        final String move;
        final String reply;
        /** What a window of 20x5 shows after the move. */
        final String tiny;

        Game(String arguments, String opening, String move, String reply, String tiny) {
            this.command = "games " + arguments;
            this.opening = opening;
            this.move = move;
            this.reply = reply;
            this.tiny = tiny;
        }

        void start(Pty pty, String variables) {
            pty.run(variables + " " + command).await(opening);
        }

        void move(Pty pty) {
            pty.type(move);
            pty.await(reply);
        }
    }

    @ParameterizedTest
    @EnumSource
    void ctrlCLeavesTheTerminalAsItWas(Game game) {
        assertEndsTidily(game, pty -> pty.press("C-c"), 130);
    }

    @ParameterizedTest
    @EnumSource
    void ctrlDLeavesTheTerminalAsItWas(Game game) {
        assertEndsTidily(game, pty -> pty.press("C-d"), 0);
    }

    @ParameterizedTest
    @EnumSource
    void sigtermLeavesTheTerminalAsItWas(Game game) {
        assertEndsTidily(game, pty -> pty.signal("TERM"), 143);
    }

    @ParameterizedTest
    @EnumSource
    void ctrlZGivesTheTerminalBackAndFgResumes(Game game) {
        try (Pty pty = Pty.shell()) {
            game.start(pty, "");
            pty.press("C-z");
            pty.awaitExit();
            assertAsFound(pty);
            pty.run("fg").await(game.opening);
            game.move(pty);
        }
    }

    @ParameterizedTest
    @EnumSource
    void shrinkingAndGrowingRepaints(Game game) {
        try (Pty pty = Pty.shell()) {
            game.start(pty, "");
            game.move(pty);
            String before = pty.await(game.reply);
            pty.resize(20, 5);
            pty.await("a repainting", screen -> screen.matches(game.tiny));
            pty.resize(80, 24);
            pty.await("this screen again:\n" + before, screen -> screen.strip().endsWith(before.strip()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void noColorIsHonouredAndAnAsciiLocaleGetsAscii(Game game) {
        try (Pty pty = Pty.shell()) {
            game.start(pty, "NO_COLOR=1 LC_ALL=C");
            game.move(pty);
            assertThat(pty.styledScreen()).doesNotContainPattern(COLOUR).matches("\\p{ASCII}*");
            assertThat(pty.screen()).doesNotContain("??");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"C-c", "C-d"})
    void leavingAGameThatIsNotKeptShowsTheSecretOnce(String key) {
        try (Pty pty = Pty.shell()) {
            Game.JOTTO.start(pty, "");
            pty.press(key);
            pty.awaitExit();
            assertThat(pty.screen()).containsOnlyOnce("The secret word was");
        }
    }

    @Test
    void longOutputPausesUntilSpaceAndACommandTypedAtThePauseLosesNoKey() {
        try (Pty pty = Pty.shell()) {
            Game.DRAGON.start(pty, "");
            pty.enter(SEVERAL_PAGES);
            String first = pty.await("[More]");
            pty.press("Space");
            pty.await("the next page", screen -> screen.contains("[More]") && !screen.equals(first));
            pty.enter("score");
            assertThat(pty.await("Score: 0 of")).contains("> score").doesNotContain("[More]");
        }
    }

    @Test
    void ctrlCAtAPauseLeavesTheTerminalAsItWas() {
        assertEndsTidily(
                Game.DRAGON,
                pty -> {
                    pty.enter(SEVERAL_PAGES);
                    pty.await("[More]");
                    pty.press("C-c");
                },
                130);
    }

    @ParameterizedTest
    @CsvSource({"JOTTO, Your guess: vozh", "DRAGON, > vozh"})
    void aTerminalThatReportsNoSizeShowsWhatIsTyped(Game game, String line) {
        try (Pty pty = Pty.shell()) {
            game.start(pty, "stty rows 0 cols 0;");
            pty.type("vozh");
            pty.await(line);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dumb", "dumb-color"})
    void aDumbTerminalGetsLines(String type) {
        try (Pty pty = Pty.shell()) {
            Game.JOTTO.start(pty, "TERM=" + type);
            assertThat(pty.styledScreen()).contains("Turn 1 of 20\nYour guess:").doesNotContain("\u001b");
        }
    }

    @Test
    void linesAreDrawnWithRealCharactersAndAPasteIsPaintedOnce() throws IOException {
        try (Pty pty = Pty.shell()) {
            Game.JOTTO.start(pty, "");
            Path sent = pty.tap();
            pty.type("vozhd" + "x".repeat(500) + "\r");
            assertThat(pty.await("V  O  Z  H  D")).contains("╭─ Your guesses ─");
            pty.await("the tap to catch up", screen -> sent.toFile().length() > 0);
            assertThat(Files.size(sent)).isLessThan(10_000);
        }
    }

    @Test
    void runningOutOfMemoryOnTheBoardLeavesTheTerminalAsItWas(@TempDir Path folder) throws IOException {
        Path words = Files.write(
                folder.resolve("words.txt"),
                IntStream.range(0, 400_000).mapToObj(MannersIT::word).toList());
        try (Pty pty = Pty.shell()) {
            pty.run("JDK_JAVA_OPTIONS=-Xmx16m games hangman reverse --file '" + words + "'")
                    .await("How many letters");
            pty.enter("5");
            assertThat(pty.awaitExit()).isEqualTo(1);
            assertAsFound(pty);
            assertThat(pty.screen()).contains("Java ran out of memory").doesNotContain("Exception");
        }
    }

    /** A jar that is emptied in mid-game makes the next class fail to load: a real crash, with no hook in the product. */
    @ParameterizedTest
    @CsvSource({"JOTTO, '/hint\r'", "HANGMAN, calpoy", "DRAGON, 'hint\r'"})
    void aCrashLeavesTheTerminalAsItWas(Game game, String keys, @TempDir Path folder) throws IOException {
        Path jar = Files.copy(Run.JAR, folder.resolve("games.jar"));
        try (Pty pty = Pty.shell()) {
            String modes = pty.modes();
            game.start(pty, "JAR='" + jar + "'");
            Files.write(jar, new byte[0]);
            pty.type(keys);
            assertThat(pty.awaitExit()).isEqualTo(1);
            assertAsFound(pty);
            assertThat(pty.modes()).isEqualTo(modes);
            assertThat(pty.screen()).contains("NoClassDefFoundError");
        }
    }

    /** Five letters that spell the number in base 26. */
    private static String word(int number) {
        return Integer.toString(26 * 26 * 26 * 26 + number, 26)
                .chars()
                .map(digit -> 'a' + Character.digit(digit, 26))
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static void assertEndsTidily(Game game, Consumer<Pty> ending, int exitCode) {
        try (Pty pty = Pty.shell()) {
            String modes = pty.modes();
            game.start(pty, "");
            game.move(pty);
            ending.accept(pty);
            assertThat(pty.awaitExit()).isEqualTo(exitCode);
            assertAsFound(pty);
            assertThat(pty.modes()).isEqualTo(modes);
            assertThat(pty.screen()).doesNotContain("WARNING", "Exception", "has a bug");
        }
    }

    private static void assertAsFound(Pty pty) {
        assertThat(pty.ask("alternate_on")).isEqualTo("0");
        assertThat(pty.ask("cursor_flag")).isEqualTo("1");
        assertThat(pty.ask("keypad_cursor_flag")).isEqualTo("0");
        assertThat(pty.modes()).contains(" echo ", " icanon ");
    }
}
