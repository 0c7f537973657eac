package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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
                            "META-INF/licenses/Apache-2.0.txt",
                            "words/SCOWL-LICENSE.txt");
        }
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
        assertThat(installed.out()).matches("Word Games \\d+\\.\\d+\\.\\d+\n--coach\n");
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
        pty.run("JAVA_HOME=\"${JAVA%/bin/java}\" XDG_CACHE_HOME='" + cache + "' \"$JAR\" jotto --seed 1")
                .await("Your guess");
        pty.press("C-d");
        assertThat(pty.awaitExit()).isZero();
        return pty.await("$");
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
