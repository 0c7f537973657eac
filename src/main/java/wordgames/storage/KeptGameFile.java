package wordgames.storage;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import wordgames.Failure;

/** A kept game as a versioned properties file. */
final class KeptGameFile {
    static final String SUFFIX = ".properties";

    private static final String VERSION = "1";
    private static final String FIELD_PREFIX = "state.";
    private static final int LIMIT_IN_MEGABYTES = 32;

    private KeptGameFile() {}

    static String format(GameHeader header, Instant left, Progress progress) {
        Properties all = new Properties();
        all.setProperty("version", VERSION);
        all.setProperty("game", header.game().name());
        all.setProperty("mode", header.mode());
        all.setProperty("kind", header.kind().name());
        all.setProperty("date", header.date().toString());
        all.setProperty("left", left.toString());
        all.setProperty("summary", progress.summary());
        progress.fields().forEach((name, text) -> all.setProperty(FIELD_PREFIX + name, text));
        StringWriter text = new StringWriter();
        try {
            all.store(text, "A game of Word Games. See \"games kept\".");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    static KeptGame read(Path file) {
        Properties all = new Properties();
        try {
            all.load(new StringReader(TextFile.read(file, LIMIT_IN_MEGABYTES)));
            if (!required(all, "version").equals(VERSION)) {
                throw new Failure("Cannot read " + file + ": it comes from a later release; use that one.");
            }
            return toGame(file, all);
        } catch (IOException | IllegalArgumentException | DateTimeException e) {
            throw new Failure("Cannot read " + file + ": it is damaged; mend or delete it.", e);
        }
    }

    private static KeptGame toGame(Path file, Properties all) {
        GameHeader header = new GameHeader(
                GameName.valueOf(required(all, "game")),
                required(all, "mode"),
                GameHeader.Kind.valueOf(required(all, "kind")),
                LocalDate.parse(required(all, "date")));
        Map<String, String> fields = new HashMap<>();
        for (String key : all.stringPropertyNames()) {
            if (key.startsWith(FIELD_PREFIX)) {
                fields.put(key.substring(FIELD_PREFIX.length()), required(all, key));
            }
        }
        String name = file.getFileName().toString();
        return new KeptGame(
                name.substring(0, name.length() - SUFFIX.length()),
                file,
                header,
                Instant.parse(required(all, "left")),
                new Progress(required(all, "summary"), fields));
    }

    private static String required(Properties all, String key) {
        String value = all.getProperty(key);
        if (value == null) {
            throw new IllegalArgumentException(key + " is missing");
        }
        return value;
    }
}
