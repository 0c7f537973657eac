package wordgames.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Outcome;
import wordgames.testing.Run;
import wordgames.words.WordList;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WordServerIT {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @TempDir
    Path folder;

    private Process server;
    private BufferedReader output;
    private int port;

    @AfterEach
    void stop() {
        if (server != null) {
            server.destroyForcibly();
        }
    }

    @Test
    void withoutAFileItDealsTheBuiltInWordsAndLogsEachRequest() throws IOException {
        start("--in-order", "--log");

        for (String word : WordList.builtIn("hangman.txt").words().subList(0, 2)) {
            assertThat(ask()).isEqualTo(word + "\n");
            assertThat(output.readLine()).matches("[-0-9]{10}T[:0-9]{8}Z " + LOOPBACK.getHostAddress() + " " + word);
        }
    }

    @Test
    void phrasesAndCluesAreSentOnlyWhenAskedFor() throws IOException {
        String file = Files.writeString(folder.resolve("words.csv"), "Word,Clue\nice cream,cold\ncafé,sells coffee\n")
                .toString();
        start("--file", file);
        assertThat(server.errorReader().readLine()).contains("ice cream", "--clues");
        assertThat(ask()).isEqualTo("cafe\n");
        stop();

        start("--file", file, "--clues", "--in-order");
        assertThat(ask()).isEqualTo("icecream\ntext: ice cream\nclue: cold\n");
    }

    @Test
    void anAdministratorChangesTheWordsWithAnEditorAndNoRestart() throws IOException {
        Path file = Files.writeString(folder.resolve("words.txt"), "before\n");
        start("--file", file.toString());
        assertThat(ask()).isEqualTo("before\n");

        Files.writeString(file, "After\r\n");

        assertThat(server.errorReader().readLine()).startsWith("Now serving 1 word");
        assertThat(ask()).isEqualTo("after\n");
    }

    @Test
    @DisabledOnOs(WINDOWS)
    void itStopsCleanlyOnSigterm() throws IOException, InterruptedException {
        start();
        ask();

        server.toHandle().destroy();

        assertThat(server.waitFor()).isEqualTo(143);
        assertThat(server.errorReader().lines()).isEmpty();
    }

    @Test
    void aPortInUseOrAMissingFileEndsTheRunWithCodeOne() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, LOOPBACK)) {
            Outcome inUse =
                    onLoopback("--port", Integer.toString(taken.getLocalPort())).play();

            assertThat(inUse.exitCode()).isEqualTo(1);
            assertThat(inUse.err()).startsWith("Cannot listen on port " + taken.getLocalPort());
        }
        assertThat(onLoopback("--file", folder.resolve("missing").toString())
                        .play()
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void aPortOutOfRangeIsWrongUsage() {
        Outcome outcome = onLoopback("--port", "65536").play();

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("0 to 65535");
    }

    /** Also checks that the server opens by saying where it is. */
    private void start(String... options) throws IOException {
        ProcessBuilder builder = onLoopback("--port", "0").jar("-Xmx16m");
        builder.command().addAll(List.of(options));
        server = builder.start();
        output = server.inputReader();
        assertThat(output.readLine()).isEqualTo("WordServer running on IP Address: " + LOOPBACK.getHostAddress());
        port = Integer.parseInt(output.readLine().replace("Port: ", ""));
    }

    private static Run onLoopback(String option, String value) {
        return Run.of("wordserver", "--bind", LOOPBACK.getHostAddress(), option, value);
    }

    private String ask() throws IOException {
        try (Socket socket = new Socket(LOOPBACK, port)) {
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        }
    }
}
