package wordgames.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.storage.GameName.DRAGON;
import static wordgames.storage.GameName.HANGMAN;
import static wordgames.storage.GameName.JOTTO;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordFileTest {
    private static final List<GameRecord> VERSION_1 = List.of(
            new GameRecord(JOTTO, "classic", true, 6, false, LocalDate.of(2025, 3, 1), false),
            new GameRecord(JOTTO, "classic", false, 20, false, LocalDate.of(2025, 3, 2), true),
            new GameRecord(HANGMAN, "hard", true, 3, true, LocalDate.of(2025, 3, 2), false),
            new GameRecord(DRAGON, "my caf\u00e9", true, 412, true, LocalDate.of(2025, 3, 3), true));

    @TempDir
    Path folder;

    @Test
    void versionOneIsStillRead() throws IOException {
        Files.write(file(), fixture());

        assertThat(book().read()).isEqualTo(new RecordFile.Contents(VERSION_1, 0));
    }

    @Test
    void recordsAreWrittenAsVersionOne() throws IOException {
        VERSION_1.forEach(book()::add);

        assertThat(file()).hasBinaryContent(fixture());
    }

    @Test
    void gamesThatFinishAtOnceAreAllKept() {
        List<GameRecord> games =
                IntStream.range(0, 400).mapToObj(RecordFileTest::wonIn).toList();

        games.parallelStream().forEach(game -> book().add(game));

        assertThat(book().read().records()).containsExactlyInAnyOrderElementsOf(games);
    }

    @Test
    void aKillAtAnyPointOfAWriteCostsOnlyThatRecord() throws IOException {
        byte[] whole = fixture();
        for (int cut = 1; cut <= RecordLine.format(VERSION_1.get(3)).length(); cut++) {
            Files.write(file(), Arrays.copyOf(whole, whole.length - cut));

            book().add(wonIn(9));

            assertThat(book().read().records())
                    .containsExactly(VERSION_1.get(0), VERSION_1.get(1), VERSION_1.get(2), wonIn(9));
        }
    }

    @Test
    void aDamagedByteAnywhereCostsAtMostItsOwnRecordAndInventsNone() throws IOException {
        for (int at = 0; at < fixture().length; at++) {
            for (byte damage : new byte[] {0, '7', (byte) 0xFF}) {
                byte[] damaged = fixture();
                damaged[at] = damage;
                Files.write(file(), damaged);

                assertThat(book().read().records())
                        .hasSizeGreaterThanOrEqualTo(3)
                        .isSubsetOf(VERSION_1);
            }
        }
    }

    @Test
    void aRecordFromALaterReleaseIsCountedAndLeftAlone() throws IOException {
        Files.writeString(file(), "v2 something new");

        book().add(wonIn(9));

        assertThat(book().read()).isEqualTo(new RecordFile.Contents(List.of(wonIn(9)), 1));
        assertThat(file()).content().startsWith("v2 something new\n");
    }

    private static GameRecord wonIn(int turns) {
        return new GameRecord(JOTTO, "classic", true, turns, false, LocalDate.of(2025, 4, 1), false);
    }

    private static byte[] fixture() throws IOException {
        try (InputStream in = RecordFileTest.class.getResourceAsStream("/records/version-1.txt")) {
            return in.readAllBytes();
        }
    }

    private RecordFile book() {
        return new RecordFile(DataFolder.at(folder));
    }

    private Path file() {
        return folder.resolve("records.txt");
    }
}
