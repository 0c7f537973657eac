package wordgames.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells other windows which games this one has open. Each game is one byte of an empty lock file, since a game's own
 * file is replaced at every turn. The system lets go of the locks however the process ends.
 */
final class GameLocks implements AutoCloseable {
    private static final String FILE = "kept.lock";

    private final DataFolder folder;
    private final Set<String> held = new HashSet<>();
    private @Nullable FileChannel channel;

    GameLocks(DataFolder folder) {
        this.folder = folder;
    }

    /** Makes a game this window's until the locks are closed; false if another window has it. */
    synchronized boolean claim(String id) {
        Optional<Path> file = folder.prepare(FILE);
        if (file.isEmpty() || held.contains(id)) {
            return true;
        }
        try {
            if (channel == null) {
                channel = FileChannel.open(file.get(), CREATE, WRITE);
            }
            FileLock lock = channel.tryLock(id.hashCode() & Integer.MAX_VALUE, 1, false);
            return lock != null && held.add(id);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        } catch (IOException e) {
            throw FileFailure.writing(file.get(), e);
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            // The file holds nothing to lose, and the locks go with the process.
        }
    }
}
