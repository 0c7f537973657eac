package wordgames.hangman.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

/** Plug-ins compiled against the packaged jar alone, as a student would compile them. */
class PlugInIT {
    private static final Path CONSOLE = Path.of("examples", "console", "ConsoleUI.java");

    @TempDir
    private static Path classes;

    @BeforeAll
    static void compile() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-cp", "target/games.jar", "-d", classes.toString()));
        arguments.add(CONSOLE.toString());
        for (String name : List.of("SwingUI", "GameWindow", "GallowsPanel")) {
            arguments.add("examples/swing/" + name + ".java");
        }
        arguments.add(source("Stranger", "{}"));
        arguments.add(source("Needy", "extends ConsoleUI { public Needy(int size) {} }"));
        arguments.add(source("Stillborn", "extends ConsoleUI { int size = Integer.parseInt(\"big\"); }"));
        arguments.add(source("Static", "extends ConsoleUI { static int size = Integer.parseInt(\"big\"); }"));
        arguments.add(source("Orphan", "extends Gone {} class Gone extends ConsoleUI {}"));
        arguments.add(source("Mute", """
                extends ConsoleUI {
                    public void showGame(wordgames.hangman.spi.GameView game) {}
                    public java.util.Optional<String> readMove() { return null; }
                }"""));
        arguments.add(source("Thrower", """
                extends ConsoleUI {
                    public void showGame(wordgames.hangman.spi.GameView game) { game.hiddenWord().get(); }
                    public void close() { throw new AssertionError(); }
                }"""));
        tool("javac", arguments.toArray(String[]::new));
        Files.delete(classes.resolve("Gone.class"));
    }

    private static String source(String name, String rest) throws IOException {
        return Files.writeString(classes.resolve(name + ".java"), "public class " + name + " " + rest)
                .toString();
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static Run through(String name, Path path) {
        return Run.of("hangman", "--server", "0", "--ui", name, "--ui-path", path.toString());
    }

    @Test
    void classInTheDefaultPackagePlaysAGameWithoutRecompilingTheProgram() {
        Outcome outcome = through("ConsoleUI", classes)
                .typing("l", "4", "c", "a", "p", "o", "y", "n")
                .playJar();
        assertThat(outcome.out())
                .containsSubsequence("__L__L_", "* Invalid move", "* You have won! The word was CALPOLY.");
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void providerInAJarIsListedAndFoundByItsShortName(@TempDir Path folder) {
        Path jar = folder.resolve("my plug-in.jar");
        tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".", "-C", "examples/swing", "META-INF/services");
        assertThat(Run.of("hangman", "--list-uis", "--ui-path", jar.toString())
                        .playJar()
                        .lines())
                .extracting(line -> line.substring(0, line.indexOf(' ')))
                .containsExactly("board", "plain", "swing");
        assertThat(through("swing", jar).playJar("-Djava.awt.headless=true").err())
                .contains("SwingUI failed in its constructor", "no desktop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Absent          | no Hangman interface called "Absent"
            ConsoleUI.class | not of a file
            Stranger        | must implement wordgames.hangman.spi.HangmanUI
            Needy           | a public constructor that takes no arguments
            Stillborn       | failed in its constructor at Stillborn.java, line 1: java.lang.NumberFormatException
            Static          | failed in its static initializer at Static.java, line 1
            Orphan          | NoClassDefFoundError: Gone
            Mute            | returned null from readMove
            Thrower         | failed in showGame at Thrower.java, line 2
            """)
    void faultyPlugInGetsOneClearLine(String name, String cause) {
        Outcome outcome = through(name, classes).play();
        assertThat(outcome.err()).contains(cause).hasLineCount(1);
        assertThat(outcome.exitCode()).isEqualTo(1);
    }

    @Test
    void pathThatIsNoJarOrFolderIsNamed() {
        assertThat(through("ConsoleUI", CONSOLE).play().err()).startsWith(CONSOLE + " is not a readable jar");
        assertThat(through("ConsoleUI", Path.of("absent")).play().err()).startsWith("absent does not exist");
    }

    @Test
    void providerThatWasNeverCompiledIsNamed(@TempDir Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve("wordgames.hangman.spi.HangmanUI"), "LostUI\n");
        assertThat(through("lost", folder).play().err())
                .contains("LostUI", "compile it")
                .hasLineCount(1);
    }

    @Test
    void manualShowsTheConsoleExampleAsItIs() throws IOException {
        assertThat(Files.readString(Path.of("docs", "hangman-interfaces.md"))).contains(Files.readString(CONSOLE));
    }
}
