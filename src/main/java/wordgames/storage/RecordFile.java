package wordgames.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.Failure;

/** The file of finished games. It is only ever appended to, so no crash can harm an earlier record. */
public final class RecordFile {
    private static final String FILE = "records.txt";
    private static final int LIMIT_IN_MEGABYTES = 64;

    /** The records in the order in which they were finished, and how many lines could not be read. */
    public record Contents(List<GameRecord> records, int unreadable) {
        public Optional<String> warning() {
            String lines = unreadable == 1 ? "1 line of " + FILE + " was" : unreadable + " lines of " + FILE + " were";
            return unreadable == 0
                    ? Optional.empty()
                    : Optional.of(lines + " left out: damaged, or from a later release.");
        }
    }

    private final DataFolder folder;

    public RecordFile(DataFolder folder) {
        this.folder = folder;
    }

    public Contents read() {
        return folder.file(FILE).filter(Files::exists).map(RecordFile::read).orElse(new Contents(List.of(), 0));
    }

    /** As much as can be read, for uses that are not worth stopping a game for. */
    public List<GameRecord> readable() {
        try {
            return read().records();
        } catch (Failure unreadable) {
            return List.of();
        }
    }

    /** A record opens with a line end, which parts it from whatever a killed writer left unfinished. */
    void add(GameRecord game) {
        folder.prepare(FILE).ifPresent(file -> append(file, "\n" + RecordLine.format(game)));
    }

    /**
     * Games that finish at once take turns, since not every file system appends atomically. The locked byte lies past
     * any text, because on Windows a lock also keeps readers out.
     */
    private static synchronized void append(Path file, String text) {
        try (FileChannel channel = FileChannel.open(file, CREATE, APPEND)) {
            channel.lock(Integer.MAX_VALUE, 1, false);
            Channels.newOutputStream(channel).write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw FileFailure.writing(file, e);
        }
    }

    private static Contents read(Path file) {
        List<GameRecord> records = new ArrayList<>();
        int unreadable = 0;
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(BoundedInput.open(file, LIMIT_IN_MEGABYTES), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                List<GameRecord> found = RecordLine.parse(line);
                records.addAll(found);
                if (found.isEmpty() && !line.isBlank()) {
                    unreadable++;
                }
            }
        } catch (IOException e) {
            throw FileFailure.reading(file, e);
        }
        return new Contents(List.copyOf(records), unreadable);
    }
}
