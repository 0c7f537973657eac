package wordgames.storage;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.failure.Failure;

/**
 * One run of a game as the records see it: which day's word is played, if any, and which games count. Piped runs
 * (which are handed {@link DataFolder#none()}), seeded runs, replayed days and cheated games do not.
 */
public final class GameRecorder {
    /** What help the player had. */
    public enum Help {
        NONE,
        HINTED,
        CHEATED
    }

    private final GameName game;
    private final RecordFile book;
    private final Clock clock;
    private final @Nullable LocalDate dailyDate;

    private GameRecorder(GameName game, RecordFile book, Clock clock, @Nullable LocalDate dailyDate) {
        this.game = game;
        this.book = book;
        this.clock = clock;
        this.dailyDate = dailyDate;
    }

    public static GameRecorder of(GameName game, DataFolder folder, Clock clock, boolean seeded) {
        return new GameRecorder(game, new RecordFile(seeded ? DataFolder.none() : folder), clock, null);
    }

    /** This run, playing today's word. */
    public GameRecorder daily() {
        return new GameRecorder(game, book, clock, LocalDate.now(clock));
    }

    /** This run, playing the word of some day without counting. */
    public GameRecorder replaying(LocalDate day) {
        return new GameRecorder(game, new RecordFile(DataFolder.none()), clock, day);
    }

    /** The day whose word is to be played; empty for ordinary play. */
    public Optional<LocalDate> dailyDate() {
        return Optional.ofNullable(dailyDate);
    }

    /** How today's daily game in this mode ended, if this is a daily run and that game has been played. */
    public Optional<GameRecord> alreadyPlayed(String mode) {
        try {
            return dailyDate()
                    .flatMap(day -> book.read().records().stream()
                            .filter(past -> past.daily() && past.game() == game)
                            .filter(past ->
                                    past.date().equals(day) && past.mode().equals(mode))
                            .findFirst());
        } catch (Failure unreadable) {
            return Optional.empty();
        }
    }

    /** Call this as a game begins, since it belongs to that day however late it ends. */
    public Entry begin(String mode) {
        return new Entry(mode, clock.instant());
    }

    /** A game that has begun and is yet to be recorded. */
    public final class Entry {
        private final String mode;
        private final Instant began;

        private Entry(String mode, Instant began) {
            this.mode = mode;
            this.began = began;
        }

        /** Records the game if it counts. Trouble never stops play: it comes back as a warning to show. */
        public Optional<String> finish(boolean won, int turns, Help help) {
            if (help == Help.CHEATED || alreadyPlayed(mode).isPresent()) {
                return Optional.empty();
            }
            LocalDate day = dailyDate != null ? dailyDate : LocalDate.ofInstant(began, clock.getZone());
            try {
                book.add(new GameRecord(game, mode, won, turns, help == Help.HINTED, day, dailyDate != null));
                return Optional.empty();
            } catch (Failure failure) {
                return Optional.of("This game was not recorded. " + failure.getMessage());
            }
        }
    }
}
