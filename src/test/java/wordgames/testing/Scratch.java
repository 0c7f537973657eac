package wordgames.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders under {@code target}, which keep tests away from the real data folder. */
final class Scratch {
    private Scratch() {}

    static Path folder() {
        try {
            Path parent = Files.createDirectories(Path.of("target", "scratch"));
            return Files.createTempDirectory(parent, "run").toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
