package wordgames.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that every Jotto command has. */
final class JottoWords {
    @Option(names = "--file", paramLabel = "FILE", description = "Use the words of this file, one a line.")
    private @Nullable Path file;

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }
}
