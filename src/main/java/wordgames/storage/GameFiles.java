package wordgames.storage;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wordgames.Bug;
import wordgames.Failure;

/** Makes one run's changes to the data folder. It touches a game's file only under that game's lock. */
final class GameFiles implements AutoCloseable {
    private final DataFolder folder;
    private final Clock clock;
    private final Consumer<String> warnings;
    private final GameLocks locks;
    private final BackgroundWriter writer = new BackgroundWriter();
    private final AtomicBoolean warned = new AtomicBoolean();
    private volatile boolean written;

    GameFiles(DataFolder folder, Clock clock, Consumer<String> warnings) {
        this.folder = folder;
        this.clock = clock;
        this.warnings = warnings;
        this.locks = new GameLocks(folder);
    }

    boolean keeps() {
        return !folder.isNone();
    }

    /** Warns before the first move if it is plain that nothing can be kept. */
    void checkWritable() {
        succeeds(() -> folder.checkWritable(KeptGames.UNFINISHED));
    }

    /** Claims the game unless another window has it. Where no lock can be had, nothing will be written either. */
    boolean isOpenElsewhere(String id) {
        try {
            return !locks.claim(id);
        } catch (Failure failure) {
            warn(failure);
            return false;
        }
    }

    void keep(String id, GameHeader header, Supplier<Progress> progress) {
        if (!keeps()) {
            return;
        }
        Instant now = clock.instant();
        writer.submit(() -> written = succeeds(() -> {
            own(id);
            folder.write(KeptGames.unfinishedName(id), KeptGameFile.format(header, now, progress.get()));
        }));
    }

    /** Whether the latest {@link #keep} reached the disk. */
    boolean awaitWritten() {
        writer.await();
        return written;
    }

    boolean holds(String id) {
        return new KeptGames(folder).exists(KeptGames.unfinishedName(id));
    }

    void retire(String id, GameHeader header, Progress last) {
        writer.await();
        succeeds(() -> remove(id, header, last));
    }

    /** As {@link #retire}, for a caller who reports trouble itself. */
    void remove(String id, GameHeader header, Progress last) {
        own(id);
        if (header.kind() == GameHeader.Kind.DAILY) {
            folder.write(KeptGames.finishedName(id), KeptGameFile.format(header, clock.instant(), last));
        }
        folder.delete(KeptGames.unfinishedName(id));
    }

    /** Deletes a file whose game has just been kept under another name, once that is safely written. */
    void deleteMoved(Path file) {
        if (awaitWritten()) {
            succeeds(() -> DataFolder.delete(file));
        }
    }

    /** Makes or deletes an empty file, whose being there is all that it says. */
    void mark(String name, boolean present) {
        succeeds(present ? () -> folder.write(name, "") : () -> folder.delete(name));
    }

    /** The record, if it was entered. */
    Optional<GameRecord> record(GameRecord game) {
        return keeps() && succeeds(() -> new RecordFile(folder).add(game)) ? Optional.of(game) : Optional.empty();
    }

    List<GameRecord> records() {
        return new RecordFile(folder).readable();
    }

    @Override
    public void close() {
        writer.close();
        locks.close();
    }

    private void own(String id) {
        if (!locks.claim(id)) {
            throw new Failure("The game " + id + " is open in another window; leave it there first.");
        }
    }

    private boolean succeeds(Runnable change) {
        try {
            change.run();
            return true;
        } catch (RuntimeException trouble) {
            warn(trouble);
            return false;
        }
    }

    private void warn(RuntimeException trouble) {
        if (!warned.getAndSet(true)) {
            warnings.accept((trouble instanceof Failure ? trouble.getMessage() : Bug.describe(trouble))
                    + " Games are not kept or recorded while that lasts.");
        }
    }
}
