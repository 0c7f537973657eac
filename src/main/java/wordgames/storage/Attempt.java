package wordgames.storage;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordgames.storage.GameHeader.Kind;

/**
 * One game, from its first move to its entry in the records, through any number of runs. A signal may leave it from
 * another thread. Trouble with the disk is reported by the {@link GameStore}, and never stops play.
 */
public final class Attempt {
    private final GameFiles files;
    private final String id;
    private final GameHeader header;
    private final Optional<Progress> saved;

    private @Nullable Supplier<Progress> latest;
    private Optional<GameRecord> result = Optional.empty();
    private boolean over;

    Attempt(GameFiles files, String id, GameHeader header, Optional<Progress> saved) {
        this.files = files;
        this.id = id;
        this.header = header;
        this.saved = saved;
    }

    public String mode() {
        return header.mode();
    }

    /** The day whose word is played, in a daily game or a replay. */
    public Optional<LocalDate> day() {
        return header.kind() == Kind.DAILY || header.kind() == Kind.REPLAY
                ? Optional.of(header.date())
                : Optional.empty();
    }

    /** Where the game stood when this run took it up; empty for a new one. */
    public Optional<Progress> saved() {
        return saved;
    }

    /** Whether the game has, or is about to have, a file. */
    public synchronized boolean isKept() {
        return !over && latest != null;
    }

    /** True from the start for a daily game that is used up. */
    public synchronized boolean isOver() {
        return over;
    }

    /** The game's entry in the records, once it has one. */
    public synchronized Optional<GameRecord> result() {
        return result;
    }

    /** All of the player's records. */
    public List<GameRecord> records() {
        return files.records();
    }

    /**
     * Call this after each change and before showing it. A game for which it is never called leaves no file.
     *
     * @param progress is asked on another thread, so it must read only values that do not change
     */
    public synchronized void keep(Supplier<Progress> progress) {
        if (!over) {
            latest = progress;
            files.keep(id, header, progress);
        }
    }

    /** Writes the game once more, as the one last left, and says whether it is safely on disk. */
    public synchronized boolean leave() {
        if (over || latest == null) {
            return false;
        }
        keep(latest);
        return files.awaitWritten();
    }

    /** Whether some turn of the game is on disk, even if the last is not. Its secret must then stay one. */
    public boolean canBeResumed() {
        return files.holds(id);
    }

    /** Ends the game, and records it if it counts. {@code last} is what a daily game will show when asked for again. */
    public synchronized void finish(boolean won, int turns, Assistance help, Progress last) {
        record(won, turns, help);
        abandon(last);
    }

    /** Records a result, at most once, but goes on keeping the game: a death in Dragon can still be taken back. */
    public synchronized void record(boolean won, int turns, Assistance help) {
        if (!over && result.isEmpty() && header.counts() && help != Assistance.CHEATED) {
            result = files.record(new GameRecord(
                    header.game(),
                    header.mode(),
                    won,
                    turns,
                    help == Assistance.HINTED,
                    header.date(),
                    header.kind() == Kind.DAILY));
        }
    }

    /** Ends the game without a result. A daily game is used up all the same. */
    public synchronized void abandon(Progress last) {
        if (!over && (latest != null || header.kind() == Kind.DAILY)) {
            files.retire(id, header, last);
        }
        over = true;
    }

    synchronized Attempt endedEarlier(Optional<GameRecord> earlier) {
        over = true;
        result = earlier;
        return this;
    }
}
