package wordgames.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays every {@link Recording}. {@code mvn test -Dtest=RecordedGamesTest -Drecord} writes them afresh. */
class RecordedGamesTest {
    private static final Path FOLDER = Path.of("src", "test", "resources", "recorded");

    @TestFactory
    List<DynamicTest> everyRecordedGamePlaysAsItDid() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(Files::isRegularFile)
                    .sorted()
                    .map(file -> dynamicTest(FOLDER.relativize(file).toString(), () -> replay(file)))
                    .toList();
        }
    }

    private static void replay(Path file) throws IOException {
        String played = Recording.parse(Files.readString(file)).replay();
        if (Boolean.getBoolean("record")) {
            Files.writeString(file, played);
        }
        assertThat(played).as("%s", file).isEqualTo(Files.readString(file));
    }
}
