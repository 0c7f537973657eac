package wordgames.stats;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wordgames.storage.Attempt;
import wordgames.storage.GameName;
import wordgames.storage.GameRecord;

/** The streak and the player's average, with which a finished game ends. */
public final class ClosingLine {
    private ClosingLine() {}

    /** Empty unless the game was recorded. */
    public static Optional<String> after(Attempt attempt) {
        return attempt.result().map(game -> of(game, attempt.records()));
    }

    /** The average is of wins in the same mode, since levels and worlds differ too much to share one. */
    static String of(GameRecord game, List<GameRecord> records) {
        Tally tally = new Tally(records).of(game.game());
        String streak = game.daily() ? "Daily streak " + tally.dailyStreak(game.date()) : "Streak " + tally.streak();
        Tally alike = tally.inMode(game.mode());
        if (alike.won() == 0) {
            return streak + ".";
        }
        return String.format(
                Locale.ROOT,
                "%s. Your average is %.1f %s, over %d %s.",
                streak,
                alike.meanTurnsToWin(),
                game.game() == GameName.HANGMAN ? "misses" : "turns",
                alike.won(),
                alike.won() == 1 ? "win" : "wins");
    }
}
