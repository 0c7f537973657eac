package wordgames.launcher;

import java.time.Clock;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;
import wordgames.stats.Tally;
import wordgames.storage.DataFolder;
import wordgames.storage.GameName;
import wordgames.storage.GameRecord;
import wordgames.storage.KeptGame;
import wordgames.storage.KeptGames;
import wordgames.storage.RecordFile;

/**
 * What the first screen tells of the player's games.
 *
 * @param kept the unfinished games, the one last left first
 */
public record Overview(List<KeptGame> kept, List<Daily> dailies, ZonedDateTime now) {
    /** Today's word in one game, and the days in a row on which that game's word was found. */
    public record Daily(GameName game, KeptGames.DailyStatus status, int streak) {}

    public static Overview of(List<KeptGame> kept, DataFolder folder, Clock clock) {
        ZonedDateTime now = ZonedDateTime.now(clock);
        List<GameRecord> records = new RecordFile(folder).readable();
        List<Daily> dailies = Stream.of(GameName.JOTTO, GameName.HANGMAN)
                .map(game -> new Daily(
                        game,
                        new KeptGames(folder).dailyStatus(game, now.toLocalDate()),
                        Tally.currentDailyStreak(records, game, now.toLocalDate())))
                .toList();
        return new Overview(kept, dailies, now);
    }
}
