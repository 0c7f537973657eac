package wordgames.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;
import wordgames.wordserver.WordServer;

/** Where the hidden words come from. Every address here is a loopback port that the test itself holds. */
class WordSourceTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private final List<AutoCloseable> opened = new ArrayList<>();

    @TempDir
    private Path folder;

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable resource : opened) {
            resource.close();
        }
    }

    private String serving(String... replies) {
        Iterator<String> next = List.of(replies).iterator();
        WordServer server = WordServer.listen(ANY_PORT, client -> next.next() + "\n");
        new Thread(server::serve).start();
        opened.add(server::stop);
        return "127.0.0.1:" + server.port();
    }

    /** Bound but not listening, so that nothing else can take the port meanwhile. */
    private String closedPort() throws IOException {
        Socket socket = new Socket();
        opened.add(socket);
        socket.bind(ANY_PORT);
        return "127.0.0.1:" + socket.getLocalPort();
    }

    @Test
    void everyGameFetchesANewWordFromTheServer() {
        Outcome outcome = Run.of("hangman", "--server", serving("a", "b"))
                .typing("a", "y", "b", "n")
                .play();
        assertThat(outcome.lines())
                .containsSubsequence("You have won! The word was A.", "You have won! The word was B.");
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void namedServerThatIsNotRunningEndsTheRun() throws IOException {
        String address = closedPort();
        assertThat(Run.of("hangman", "--server", address).play())
                .isEqualTo(new Outcome(1, "", "Apparently no hangman word server is running at " + address + ".\n"));
    }

    @Test
    void rubbishAndSilenceGetTheirOwnMessages() {
        String address = serving("\033[2J%s", "");
        assertThat(Run.of("hangman", "--server", address).play().err())
                .contains("sent \"^[[2J%s\", which is not a word");
        assertThat(Run.of("hangman", "--server", address).play().err()).contains(address + " sent no word");
    }

    @Test
    void withNoParametersAShortSyntaxSummaryComesFirstAndTheDefaultServerIsAsked() {
        String out = Run.of("hangman")
                .env("GAMES_WORD_SERVER", serving("a"))
                .typing("a")
                .play()
                .out();
        assertThat(out).startsWith("Usage: games hangman").contains("The word was A.");
        assertThat(out.substring(0, out.indexOf("Guesses")).split("\\s+")).hasSizeLessThan(200);
    }

    @Test
    void withNoDefaultServerTheBuiltInWordsArePlayed() throws IOException {
        String address = closedPort();
        Outcome outcome = Run.of("hangman").env("GAMES_WORD_SERVER", address).play();
        assertThat(outcome.lines())
                .containsSubsequence(
                        "Apparently no hangman word server is running at " + address + ".",
                        "Hangman will use its built-in words.",
                        "Enter move: ");
        assertThat(outcome.exitCode()).isZero();
    }

    @Test
    void fileGivesEachWordOnceAndWarnsOfBadLines() throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "A\r\nit's\r\naa\r\n");
        Outcome outcome = Run.of("hangman", "--file", file.toString())
                .typing("a", "y", "a")
                .play();
        assertThat(outcome.out()).contains("The word was A.", "The word was AA.");
        assertThat(outcome.err()).contains("it's");
    }

    @Test
    void missingFileOrFolderEndsTheRun() {
        for (Path file : List.of(folder, folder.resolve("absent.txt"))) {
            Outcome outcome = Run.of("hangman", "--file", file.toString()).play();
            assertThat(outcome.exitCode()).isEqualTo(1);
            assertThat(outcome.err()).contains(file.toString());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--server 0 --offline",
                "--server 0 --level easy",
                "--offline --file x",
                "--evil --daily",
                "--two-players --evil",
                "--misses 9 --daily"
            })
    void twoSourcesAtOnceAreAUsageMistake(String flags) {
        Outcome outcome = Run.of(("hangman " + flags).split(" ")).play();
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("cannot be used together");
    }

    @Test
    void solveListsItsGamesAndEndsWithTheRate() throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "peace\nox\n");
        assertThat(Run.of("hangman", "solve", "--games", "--file", file.toString())
                        .play()
                        .lines())
                .containsExactly("peace acep", "ox ox", "words 2 won 100.00%");
    }
}
