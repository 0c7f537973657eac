package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jline.nativ.CLibrary;
import org.jline.reader.LineReader;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import picocli.CommandLine;
import wordgames.testing.Outcome;
import wordgames.testing.Pty;
import wordgames.testing.Run;

/** The jar as a thing to copy, run and install. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "these tests need a Unix shell")
class PackagingIT {
    private static final Path JAR = Path.of("target", "games.jar");

    @TempDir
    Path folder;

    @Test
    void theJarIsSmallAndCarriesItsLicences() throws IOException {
        assertThat(Files.size(JAR)).isLessThan(5_000_000);
        try (ZipFile zip = new ZipFile(JAR.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains(
                            "META-INF/LICENSE",
                            "META-INF/licenses/JLine.txt",
                            "META-INF/licenses/FastCSV.txt",
                            "META-INF/licenses/Apache-2.0.txt",
                            "words/SCOWL-LICENSE.txt",
                            "words/WORDNET-LICENSE.txt");
        }
    }

    /** The libraries that these tests run on are the makers' own jars. */
    @ParameterizedTest
    @ValueSource(
            classes = {
                CommandLine.class,
                LineReader.class,
                Terminal.class,
                JniTerminalProvider.class,
                CLibrary.class,
                Load.class,
                CsvReader.class
            })
    void theJarHoldsEveryClassOfALibraryAsItWasPublished(Class<?> ofTheLibrary) throws IOException, URISyntaxException {
        URL source = ofTheLibrary.getProtectionDomain().getCodeSource().getLocation();
        try (FileSystem library = FileSystems.newFileSystem(Path.of(source.toURI()))) {
            assertJarHoldsTheClassesIn(library.getPath("/"));
        }
    }

    @Test
    void theJarHoldsOurClassesAsTheyWereCompiled() throws IOException {
        assertJarHoldsTheClassesIn(Path.of("target", "classes"));
    }

    @Test
    void outputThatCannotBeWrittenIsAFailureButAClosedPipeIsNot() {
        assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no device that is always full");
        Outcome outcome = shell(Path.of("target"), """
                ./games.jar stats --json >/dev/full; echo "full $?"
                yes look | ./games.jar dragon --world cellar --seed 1 | head -c1 >/dev/null
                echo "pipe ${PIPESTATUS[1]}"
                """);
        assertThat(outcome.out()).isEqualTo("full 1\npipe 0\n");
        assertThat(outcome.err()).startsWith("Cannot write standard output: ").hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JDK_JAVA_OPTIONS=-XX:+UseG1GC", "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC"})
    void theCommandStartsWithAnotherCollector(String setting) {
        assertThat(shell(Path.of("target"), setting + " ./games.jar --version").out())
                .startsWith("Word Games");
    }

    @Test
    void theCacheIsMadeAgainWhenAShimChoosesAnotherJava() throws IOException {
        Path shim =
                Files.writeString(Files.createDirectory(folder.resolve("bin")).resolve("java"), """
                #!/bin/sh
                [ "$1" = -Xinternalversion ] && echo "$CHOSEN" || exec "$JAVA" "$@"
                """);
        assertThat(shim.toFile().setExecutable(true)).isTrue();
        String settings = "JAVA_HOME='" + folder + "' XDG_CACHE_HOME='" + folder + "'";
        try (Pty pty = Pty.shell()) {
            play(pty, settings + " CHOSEN=17");
            Path first = onlyFileIn(folder.resolve("word-games"));
            play(pty, settings + " CHOSEN=21");
            assertThat(onlyFileIn(folder.resolve("word-games"))).isNotEqualTo(first);
        }
    }

    @Test
    void aRelativeCacheFolderIsIgnoredAndANewOneIsPrivate() throws IOException {
        try (Pty pty = Pty.shell()) {
            play(pty, "cd '" + folder + "'; HOME=$PWD XDG_CACHE_HOME=relative");
        }
        assertThat(folder.resolve("relative")).doesNotExist();
        assertThat(Files.getPosixFilePermissions(folder.resolve(".cache/word-games")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void theJarAloneInAnotherFolderRunsItselfAndPlaysAllThreeGames() throws IOException {
        Path elsewhere = Files.createDirectory(folder.resolve("odd name"));
        Files.copy(JAR, elsewhere.resolve("games.jar"));
        Outcome outcome = shell(elsewhere, """
                echo vozhd | ./games.jar jotto --seed 1
                echo c | ./games.jar hangman --server 0 --seed 1
                echo score | ./games.jar dragon --seed 1""");
        assertThat(outcome.out()).containsSubsequence("VOZHD  hint", "C _ _", "Score: 0 of");
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dragon", "cellar"})
    void theJarWinsEachWorldInSixteenMegabytes(String world) {
        Run solve = Run.of("dragon", "solve", "--world", world, "--seed", "1");
        Outcome plan = solve.play();
        Run game = Run.of("dragon", "--world", world, "--seed", "1").input("hint\nmap\n" + plan.out());
        Outcome played = game.playJar("-Xmx16m");

        assertThat(solve.playJar()).isEqualTo(plan);
        assertThat(played).isEqualTo(game.play());
        assertThat(played.out()).contains("You have won!");
    }

    @Test
    void aDamagedOrUnwritableCacheIsSilentAndHarmless() throws IOException {
        try (Pty pty = Pty.shell()) {
            String clean = playWithCache(pty, folder);
            Path archive = onlyFileIn(folder.resolve("word-games"));
            byte[] whole = Files.readAllBytes(archive);
            assertThat(whole).isNotEmpty();

            byte[] scribbled = whole.clone();
            Arrays.fill(scribbled, whole.length / 4, whole.length / 2, (byte) 0x55);
            for (byte[] damaged : List.of(scribbled, Arrays.copyOf(whole, whole.length / 2))) {
                replace(archive, damaged);
                assertThat(playWithCache(pty, folder)).as("damaged when new").isEqualTo(clean);
                assertThat(playWithCache(pty, folder)).as("made again").isEqualTo(clean);
                replace(archive, damaged);
                assertThat(playWithCache(pty, folder)).as("damaged after use").isEqualTo(clean);
            }
            Path notAFolder = archive;
            assertThat(playWithCache(pty, notAFolder)).isEqualTo(clean);
        }
    }

    @Test
    void installingGivesACommandWithCompletionAndUninstallingRemovesIt() {
        Outcome installed = shell(Path.of("."), """
                scripts/install "$PREFIX" >/dev/null
                "$PREFIX/bin/games" --version
                . "$PREFIX/share/bash-completion/completions/games"
                COMP_LINE='games jotto --co' COMP_WORDS=(games jotto --co) COMP_CWORD=2
                _complete_games; echo "${COMPREPLY[@]}"
                scripts/install --uninstall "$PREFIX" >/dev/null
                find "$PREFIX" ! -type d""");
        assertThat(installed.out()).matches("Word Games \\d+\\.\\d+\\.\\d+\n--coach --continue\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--world", "check", "map", "solve --world"})
    void aWorldIsCompletedFromTheBuiltInNamesAndTheFiles(String before) {
        Outcome offered = shell(Path.of("."), """
                scripts/install "$PREFIX" >/dev/null
                cd "$PREFIX" && touch castle.yaml && . share/bash-completion/completions/games
                COMP_LINE='games dragon %s c'; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_games; printf '%%s\\n' "${COMPREPLY[@]}"
                """.formatted(before));
        assertThat(offered.out().lines()).containsExactlyInAnyOrder("cellar", "castle.yaml");
    }

    @Test
    void completionWorksInZshWithoutComplaint() {
        assumeTrue(Pty.isInstalled("zsh"), "zsh is not installed, so its completion is not tested");
        shell(Path.of("."), "scripts/install \"$PREFIX\"");
        try (Pty pty = Pty.shell().run("zsh -f")) {
            pty.enter("fpath+=('" + folder
                    + "/share/zsh/site-functions'); autoload -U compinit; compinit -uD; echo set$$");
            pty.await("zsh to be ready", screen -> screen.matches("(?s).*set\\d.*"));
            pty.type("games hangman --ev");
            pty.press("Tab");
            assertThat(pty.await("games hangman --evil")).doesNotContain("not found");
        }
    }

    @Test
    void installingNeverReplacesAnotherProgram() throws IOException {
        Path other =
                Files.writeString(Files.createDirectory(folder.resolve("bin")).resolve("games"), "mine");
        assertThat(shell(Path.of("."), "scripts/install \"$PREFIX\"").exitCode())
                .isEqualTo(1);
        assertThat(other).hasContent("mine");
    }

    private static String playWithCache(Pty pty, Path cache) {
        return play(pty, "JAVA_HOME=\"${JAVA%/bin/java}\" XDG_CACHE_HOME='" + cache + "'");
    }

    private static String play(Pty pty, String settings) {
        pty.run(settings + " \"$JAR\" jotto --seed 1").await("Your guess");
        pty.press("C-d");
        assertThat(pty.awaitExit()).isZero();
        return pty.await("$");
    }

    private static void assertJarHoldsTheClassesIn(Path root) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                Stream<Path> files = Files.walk(root)) {
            List<Path> classes = files.filter(file -> file.toString().matches(".*(?<!module-info)\\.class"))
                    .toList();
            assertThat(classes).isNotEmpty();
            for (Path file : classes) {
                assertThat(jar.getPath(root.relativize(file).toString())).hasBinaryContent(Files.readAllBytes(file));
            }
        }
    }

    /** Java makes its archives read-only. */
    private static void replace(Path file, byte[] content) throws IOException {
        Files.delete(file);
        Files.write(file, content);
    }

    private static Path onlyFileIn(Path parent) throws IOException {
        try (Stream<Path> files = Files.list(parent)) {
            List<Path> all = files.toList();
            assertThat(all).hasSize(1);
            return all.get(0);
        }
    }

    private Outcome shell(Path workingFolder, String script) {
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", script).directory(workingFolder.toFile());
        bash.environment().put("PREFIX", folder.toString());
        bash.environment().put("GAMES_HOME", folder.resolve("home").toString());
        return Run.finish(bash, new byte[0]);
    }
}
