package wordgames.wordserver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.words.ListedWord;

@Timeout(20)
class WordClientTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Duration BRIEF = Duration.ofMillis(700);

    private interface Script {
        void play(OutputStream toClient) throws IOException, InterruptedException;
    }

    private ServerSocket listener;
    private ServerAddress address;

    @BeforeEach
    void listen() throws IOException {
        listener = new ServerSocket(0, 1, LOOPBACK);
        address = new ServerAddress(LOOPBACK.getHostAddress(), listener.getLocalPort(), "here");
    }

    @AfterEach
    void close() throws IOException {
        listener.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"peace\n", "PEACE\r\n", "Peace"})
    void aWordMayComeInCapitalsAndWithAnyLineEndOrNone(String sent) {
        assertThat(replyTo(sent)).isEqualTo(new Reply.Word(ListedWord.of("peace")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"two words", "caf\u00e9", "\033[2J", "abcdefghijklmnopqrstuvwxyzabcde"})
    void anythingElseIsNotAWord(String sent) {
        assertThat(replyTo(sent + "\n")).isEqualTo(new Reply.NotAWord(sent));
    }

    @Test
    void aPhraseArrivesWithItsClueAndCategory() {
        ListedWord word = new ListedWord("crème brûlée", "a pudding: burnt", "food");

        assertThat(WireFormat.withDetails(word))
                .isEqualTo("cremebrulee\ntext: crème brûlée\nclue: a pudding: burnt\ncategory: food\n");
        assertThat(replyTo(WireFormat.withDetails(word))).isEqualTo(new Reply.Word(word));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text: war\n", "colour: red\n", "goodbye\n", "clue: cut sh", "text: pe--ace\n"})
    void aDetailThatIsUnknownUnfinishedOrFalseIsPassedOver(String details) {
        assertThat(replyTo("peace\n" + details)).isEqualTo(new Reply.Word(ListedWord.of("peace")));
    }

    @Test
    void aServerThatStaysConnectedAfterItsWordIsNotWaitedFor() {
        CompletableFuture<Boolean> played = new CompletableFuture<>();
        serve(out -> {
            out.write("a\n".getBytes(UTF_8));
            played.join();
        });

        assertThat(new WordClient(Duration.ofDays(1), host -> List.of(LOOPBACK)).ask(address))
                .isEqualTo(new Reply.Word(ListedWord.of("a")));
        played.complete(true);
    }

    @Test
    void aFloodIsCutShort() {
        serve(out -> {
            while (true) {
                out.write('x');
            }
        });

        assertThat(WordClient.fetch(address)).isEqualTo(new Reply.NotAWord("x".repeat(60)));
    }

    @Test
    void aServerThatHangsUpAtOnceIsSilent() {
        assertThat(replyTo("")).isEqualTo(new Reply.Silent());
    }

    @Test
    void aServerThatSaysNothingIsSilent() {
        assertThat(new WordClient(BRIEF, host -> List.of(LOOPBACK)).ask(address))
                .isEqualTo(new Reply.Silent());
    }

    @Test
    void drippingLettersDoesNotStretchTheDeadline() {
        serve(out -> {
            for (int i = 0; i < 30; i++) {
                out.write('a');
                Thread.sleep(BRIEF.toMillis() / 4);
            }
        });

        assertThat(new WordClient(BRIEF, host -> List.of(LOOPBACK)).ask(address))
                .isEqualTo(new Reply.Silent());
    }

    @Test
    void aShutPortIsNobody() throws IOException {
        listener.close();

        assertThat(WordClient.fetch(address)).isEqualTo(new Reply.NobodyThere());
    }

    @Test
    void aLookUpThatHangsIsNobodyAtTheDeadline() {
        CompletableFuture<List<InetAddress>> never = new CompletableFuture<>();

        assertThat(new WordClient(BRIEF, host -> never.join()).ask(address)).isEqualTo(new Reply.NobodyThere());
        never.complete(List.of());
    }

    @Test
    void everyAddressOfANameIsTried() throws IOException {
        List<InetAddress> both = List.of(InetAddress.getAllByName("::1")[0], LOOPBACK);
        serve(out -> out.write('a'));

        assertThat(new WordClient(Duration.ofSeconds(10), host -> both).ask(address))
                .isEqualTo(new Reply.Word(ListedWord.of("a")));
    }

    private Reply replyTo(String sent) {
        serve(out -> out.write(sent.getBytes(UTF_8)));
        return WordClient.fetch(address);
    }

    private void serve(Script script) {
        new Thread(() -> {
                    try (Socket client = listener.accept()) {
                        script.play(client.getOutputStream());
                    } catch (IOException | InterruptedException expected) {
                        // The client hung up, which ends the script.
                    }
                })
                .start();
    }
}
