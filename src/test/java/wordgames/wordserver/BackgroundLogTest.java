package wordgames.wordserver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class BackgroundLogTest {
    private final BlockingQueue<String> written = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
    private final CompletableFuture<Boolean> reader = new CompletableFuture<>();
    private final BackgroundLog log = new BackgroundLog(
            line -> {
                written.add(line);
                reader.join();
            },
            notices::add);

    @BeforeEach
    void overfill() throws InterruptedException {
        log.add("first");
        written.take();
        for (int line = 0; line < BackgroundLog.MOST_WAITING + 3; line++) {
            log.add("more");
        }
        assertThat(notices.take()).contains("being dropped");
    }

    @AfterEach
    void close() {
        reader.complete(true);
        log.close();
    }

    @Test
    void aReaderThatComesBackGetsWhatWaitedAndTheRestIsCounted() throws InterruptedException {
        reader.complete(true);

        assertThat(notices.take()).isEqualTo("The log dropped 3 lines.");
        assertThat(written).hasSize(BackgroundLog.MOST_WAITING);
    }

    @Test
    void aReaderThatNeverComesBackDoesNotHoldUpTheEnd() {
        log.close();

        assertThat(notices).containsExactly("The log dropped " + (BackgroundLog.MOST_WAITING + 4) + " lines.");
    }
}
