package wordgames.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wordgames.Failure;

/** Reads the games that the data folder holds. Only a {@link GameStore} changes them. */
public final class KeptGames {
    static final String UNFINISHED = "kept";

    /** Finished daily games stay here, so that they can be shown again but not played again. */
    private static final String FINISHED = "daily";

    /** How far the player has got with a day's word. */
    public enum DailyStatus {
        NEW,
        IN_PROGRESS,
        DONE
    }

    private final DataFolder folder;

    public KeptGames(DataFolder folder) {
        this.folder = folder;
    }

    /** The unfinished games, in no order. A file that cannot be read is reported and left alone. */
    public List<KeptGame> unfinished(Consumer<String> warnings) {
        List<KeptGame> games = new ArrayList<>();
        for (Path file : folder.list(UNFINISHED, KeptGameFile.SUFFIX)) {
            try {
                games.add(KeptGameFile.read(file));
            } catch (Failure unreadable) {
                if (Files.exists(file)) { // Otherwise another window has just finished it.
                    warnings.accept(String.valueOf(unreadable.getMessage()));
                }
            }
        }
        return games;
    }

    public DailyStatus dailyStatus(GameName game, LocalDate day) {
        String id = dailyId(game, day);
        if (exists(finishedName(id)) || dailyRecord(game, day).isPresent()) {
            return DailyStatus.DONE;
        }
        return exists(unfinishedName(id)) ? DailyStatus.IN_PROGRESS : DailyStatus.NEW;
    }

    Optional<GameRecord> dailyRecord(GameName game, LocalDate day) {
        return new RecordFile(folder)
                .readable().stream()
                        .filter(past -> past.daily()
                                && past.game() == game
                                && past.date().equals(day))
                        .findFirst();
    }

    boolean exists(String name) {
        return folder.file(name).filter(Files::exists).isPresent();
    }

    Optional<KeptGame> read(String name) {
        return folder.file(name).filter(Files::exists).map(KeptGameFile::read);
    }

    /** One name for a day's game is what makes it one attempt: j20250314. */
    static String dailyId(GameName game, LocalDate day) {
        return game.id().charAt(0) + day.toString().replace("-", "");
    }

    static String unfinishedName(String id) {
        return UNFINISHED + "/" + id + KeptGameFile.SUFFIX;
    }

    static String finishedName(String id) {
        return FINISHED + "/" + id + KeptGameFile.SUFFIX;
    }
}
