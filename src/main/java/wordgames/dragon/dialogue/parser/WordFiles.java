package wordgames.dragon.dialogue.parser;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The parser's data files, from {@code words/dragon}. */
final class WordFiles {
    private WordFiles() {}

    static String read(String name) {
        try (InputStream in = Objects.requireNonNull(WordFiles.class.getResourceAsStream("/words/dragon/" + name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
