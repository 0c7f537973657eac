package wordgames.wordserver;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.words.WordList;
import wordgames.words.WordRule;

class WatchedWordsTest {
    private final List<String> notices = new ArrayList<>();
    private Path file;
    private WatchedWords words;

    @BeforeEach
    void load(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("words.txt"), "old\n");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        words = new WatchedWords(file, this::read, list -> new Dealer(list, Dealer.Order.SHUFFLED, 1), notices::add);
    }

    @Test
    void aRewrittenFileIsPickedUp() throws IOException {
        Files.writeString(file, "new\n");

        assertThat(dealAfterPolling()).isEqualTo("new");
        assertThat(notices).containsExactly("Now serving 1 word from " + file + ".");
    }

    @Test
    void aReplacedFileIsPickedUp() throws IOException {
        Files.move(Files.writeString(file.resolveSibling("draft"), "new\n"), file, REPLACE_EXISTING);

        assertThat(dealAfterPolling()).isEqualTo("new");
    }

    @Test
    void aFileThatIsStillBeingWrittenIsLeftAlone() throws IOException {
        for (String soFar : List.of("n", "ne", "new")) {
            Files.writeString(file, soFar);
            words.poll();

            assertThat(deal()).isEqualTo("old");
        }
    }

    @Test
    void theLastGoodListIsKeptWhileTheFileIsMissingOrEmptyAndEachTroubleIsToldOnce() throws IOException {
        Files.delete(file);
        assertThat(dealAfterPolling()).isEqualTo("old");
        Files.writeString(file, "");
        assertThat(dealAfterPolling()).isEqualTo("old");
        Files.writeString(file, "new");
        assertThat(dealAfterPolling()).isEqualTo("new");

        assertThat(notices)
                .satisfiesExactly(
                        notice -> assertThat(notice).contains("no such file", "last good list"),
                        notice -> assertThat(notice).contains("no usable word", "last good list"),
                        notice -> assertThat(notice).startsWith("Now serving"));
    }

    @Test
    void aBadLineInAnEditIsWarnedOf() throws IOException {
        Files.writeString(file, "old\nAda's\n");

        assertThat(dealAfterPolling()).isEqualTo("old");
        assertThat(notices).singleElement().asString().contains("line 2");
    }

    @Test
    void aListThatDoesNotFitInMemoryCostsNeitherTheOldWordsNorTheWatching() throws IOException {
        Files.writeString(file, "huge\n");
        assertThat(dealAfterPolling()).isEqualTo("old");
        assertThat(notices).singleElement().asString().contains("does not fit in memory", "last good list");

        Files.writeString(file, "new\n");
        assertThat(dealAfterPolling()).isEqualTo("new");
    }

    private String dealAfterPolling() {
        for (int i = 0; i < 4; i++) {
            words.poll();
        }
        return deal();
    }

    private String deal() {
        return words.deal(InetAddress.getLoopbackAddress()).spelling();
    }

    private WordList read(Path path) {
        WordList list = WordList.read(path, WordRule.PHRASES);
        if (list.words().contains("huge")) {
            throw new OutOfMemoryError();
        }
        return list;
    }
}
