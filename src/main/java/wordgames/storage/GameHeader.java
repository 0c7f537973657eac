package wordgames.storage;

import java.time.LocalDate;

/**
 * What is settled when a game begins.
 *
 * @param mode the way of playing, as the records name it
 * @param date the day whose word is played, or else the local day on which the game began
 */
public record GameHeader(GameName game, String mode, Kind kind, LocalDate date) {
    /** How a game stands with the records. */
    public enum Kind {
        ORDINARY,
        /** Seeded, or played on after its end, and so not counted. */
        PRACTICE,
        /** The one attempt at a day's word. */
        DAILY,
        /** A day's word outside that attempt, which does not count. */
        REPLAY
    }

    /** A daily game can be finished after its day, but then only as a replay. */
    GameHeader asOf(LocalDate today) {
        return kind == Kind.DAILY && !date.equals(today) ? new GameHeader(game, mode, Kind.REPLAY, date) : this;
    }

    boolean counts() {
        return kind == Kind.ORDINARY || kind == Kind.DAILY;
    }
}
