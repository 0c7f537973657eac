package wordgames.wordserver;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import wordgames.Failure;

@Timeout(30)
class WordServerTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final List<InetAddress> clients = new ArrayList<>();
    private final WordServer server = listen(0);
    private final int port = server.port();
    private final Thread serving = new Thread(server::serve);

    @BeforeEach
    void start() {
        serving.start();
    }

    @AfterEach
    void stop() throws InterruptedException {
        server.stop();
        serving.join();
    }

    @Test
    void aConnectionGetsOneWordAndANewlineAndIsClosed() throws IOException {
        assertThat(ask("")).isEqualTo("peace\n");
    }

    @Test
    void aClientThatSpeaksFirstGetsItsWordAndACleanEnd() throws IOException {
        for (int i = 0; i < 100; i++) {
            assertThat(ask("hello\r\n".repeat(i * 100 + 1))).isEqualTo("peace\n");
        }
    }

    @Test
    void clientsThatNeitherReadNorCloseHoldUpNobody() throws IOException {
        List<Socket> idle = new ArrayList<>();
        while (idle.size() < 100) {
            idle.add(new Socket(LOOPBACK, port));
        }

        assertThat(ask("")).isEqualTo("peace\n");
        for (Socket socket : idle) {
            socket.close();
        }
    }

    @Test
    void aClientThatResetsHarmsNobodyElse() throws IOException {
        for (int i = 0; i < 50; i++) {
            try (Socket rude = new Socket(LOOPBACK, port)) {
                rude.setSoLinger(true, 0);
            }
        }

        assertThat(ask("")).isEqualTo("peace\n");
    }

    @Test
    void eachReplyIsMadeForTheAddressThatAsked() throws IOException, InterruptedException {
        ask("");
        stop();

        assertThat(clients).containsExactly(LOOPBACK);
    }

    @Test
    void stoppingFreesThePort() throws InterruptedException {
        stop();

        assertThatThrownBy(() -> ask("")).isInstanceOf(ConnectException.class);
    }

    @Test
    void aPortInUseIsNamedWithTheWayOut() {
        assertThatThrownBy(() -> listen(port))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("port " + port, "--port");
    }

    @Test
    void theBoundAddressIsTheOneAnnounced() {
        assertThat(server.address()).isEqualTo(LOOPBACK);
    }

    @Test
    void onEveryInterfaceTheAnnouncedAddressIsOneThatOthersCanUse() throws IOException {
        InetAddress linkLocal = InetAddress.getAllByName("fe80::1")[0];
        InetAddress six = InetAddress.getAllByName("2001:db8::1")[0];
        InetAddress four = InetAddress.getAllByName("192.0.2.1")[0];

        assertThat(OwnAddress.mostUseful(List.of(LOOPBACK, linkLocal, six, four)))
                .isEqualTo(four);
        assertThat(OwnAddress.mostUseful(List.of(LOOPBACK, linkLocal, six))).isEqualTo(six);
        assertThat(OwnAddress.mostUseful(List.of(linkLocal))).isEqualTo(LOOPBACK);
    }

    private WordServer listen(int onPort) {
        return WordServer.listen(new InetSocketAddress(LOOPBACK, onPort), client -> {
            clients.add(client);
            return "peace\n";
        });
    }

    private String ask(String greeting) throws IOException {
        try (Socket socket = new Socket(LOOPBACK, port)) {
            socket.setSoTimeout(5000);
            socket.getOutputStream().write(greeting.getBytes(US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        }
    }
}
