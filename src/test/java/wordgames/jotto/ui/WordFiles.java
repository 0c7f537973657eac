package wordgames.jotto.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Lists short enough for a test to know the secret. */
final class WordFiles {
    private WordFiles() {}

    static String write(Path folder, String... lines) {
        try {
            return Files.write(folder.resolve("words.txt"), List.of(lines)).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
