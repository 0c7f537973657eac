package wordgames.storage;

import java.time.Clock;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import wordgames.Failure;
import wordgames.storage.GameHeader.Kind;

/**
 * Begins and takes up the games of one run, each of which has a file of its own. A piped run is handed {@link
 * DataFolder#none()}, and so keeps and records nothing.
 */
public final class GameStore implements AutoCloseable {
    private static final int ID_DIGITS = 6;

    private final GameName game;
    private final Clock clock;
    private final boolean seeded;
    private final KeptGames kept;
    private final GameFiles files;

    /** @param warnings is told of the first trouble with the folder as it happens, perhaps on another thread */
    public GameStore(GameName game, DataFolder folder, Clock clock, boolean seeded, Consumer<String> warnings) {
        this.game = game;
        this.clock = clock;
        this.seeded = seeded;
        this.kept = new KeptGames(folder);
        this.files = new GameFiles(folder, clock, warnings);
    }

    public Attempt begin(String mode) {
        return seeded ? practise(mode) : fresh(new GameHeader(game, mode, Kind.ORDINARY, today()));
    }

    /** A game that is kept but does not count. */
    public Attempt practise(String mode) {
        return fresh(new GameHeader(game, mode, Kind.PRACTICE, today()));
    }

    /** A game with the word of some day, which does not count. */
    public Attempt replay(String mode, LocalDate day) {
        return fresh(new GameHeader(game, mode, Kind.REPLAY, day));
    }

    /** The one attempt at today's word: new, as it was left, or over. Two windows cannot share it. */
    public Attempt daily(String mode) {
        GameHeader header = new GameHeader(game, mode, Kind.DAILY, today());
        String id = KeptGames.dailyId(game, header.date());
        boolean elsewhere = !isDone(header.date()) && files.isOpenElsewhere(id);
        if (isDone(header.date())) { // Asked again, since only the lock makes the answer last.
            return new Attempt(files, id, header, progressIn(KeptGames.finishedName(id)))
                    .endedEarlier(kept.dailyRecord(game, header.date()));
        } else if (elsewhere) {
            throw new Failure("Today's word is open in another window; go on with it there, or leave it there first.");
        }
        Optional<KeptGame> begun = kept.read(KeptGames.unfinishedName(id));
        return open(id, begun.map(KeptGame::header).orElse(header), begun.map(KeptGame::progress));
    }

    /** Takes up a kept game. If another window has it open, this one goes on with a copy. */
    public Attempt resume(KeptGame found) {
        GameHeader header = found.header().asOf(today());
        if (header.kind() == Kind.DAILY && files.keeps()) {
            return daily(header.mode());
        } else if (files.isOpenElsewhere(found.id())) {
            return open(newId(), header, Optional.of(found.progress()));
        }
        // Read again, since another window may have played on between the listing and the lock.
        Optional<Progress> current = progressIn(KeptGames.unfinishedName(found.id()));
        Attempt attempt = open(found.id(), header, current.or(() -> Optional.of(found.progress())));
        if (!found.file().endsWith(KeptGames.unfinishedName(found.id()))) {
            files.deleteMoved(found.file());
        }
        return attempt;
    }

    /** Deletes a kept game that no window has open. Today's daily game is thereby used up. */
    public void discard(KeptGame found) {
        files.remove(found.id(), found.header().asOf(today()), found.progress());
        DataFolder.delete(found.file());
    }

    /** Whether the player left this switch of the game on. */
    public boolean isSwitchedOn(String name) {
        return kept.exists(switchName(name));
    }

    public void switchTo(String name, boolean on) {
        files.mark(switchName(name), on);
    }

    /** Waits for the last write, and frees this run's games for other windows. */
    @Override
    public void close() {
        files.close();
    }

    private Attempt fresh(GameHeader header) {
        return open(newId(), header, Optional.empty());
    }

    private Attempt open(String id, GameHeader header, Optional<Progress> saved) {
        files.checkWritable();
        Attempt attempt = new Attempt(files, id, header, saved);
        saved.ifPresent(progress -> attempt.keep(() -> progress));
        return attempt;
    }

    private String newId() {
        String id;
        do {
            id = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), ID_DIGITS);
        } while (kept.exists(KeptGames.unfinishedName(id)));
        return id;
    }

    private String switchName(String name) {
        return "switches/" + game.id() + "-" + name;
    }

    private boolean isDone(LocalDate day) {
        return kept.dailyStatus(game, day) == KeptGames.DailyStatus.DONE;
    }

    private Optional<Progress> progressIn(String name) {
        return kept.read(name).map(KeptGame::progress);
    }

    private LocalDate today() {
        return LocalDate.now(clock);
    }
}
