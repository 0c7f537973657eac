package wordgames.dragon.ui;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import wordgames.Failure;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.storage.DataFolder;
import wordgames.storage.GameHeader;
import wordgames.storage.GameName;
import wordgames.storage.KeptGame;

/**
 * The games that the first release kept: a plain save for each world, in a folder of their own. They are read where
 * they lie, and the store moves one only when it is taken up.
 */
public final class FirstReleaseGames {
    private FirstReleaseGames() {}

    /** A file that cannot be read is reported and left alone. */
    public static List<KeptGame> in(DataFolder folder, Consumer<String> warnings) {
        List<KeptGame> games = new ArrayList<>();
        for (Path file : folder.list("adventures", ".sav")) {
            try {
                games.add(read(file));
            } catch (Failure unreadable) {
                warnings.accept(String.valueOf(unreadable.getMessage()));
            }
        }
        return games;
    }

    private static KeptGame read(Path file) {
        SaveFile save = SaveFile.read(file);
        Instant left = Instant.ofEpochMilli(file.toFile().lastModified());
        GameHeader header = new GameHeader(
                GameName.DRAGON, save.worldId(), GameHeader.Kind.ORDINARY, LocalDate.ofInstant(left, ZoneOffset.UTC));
        return new KeptGame(
                save.fingerprint(),
                file,
                header,
                left,
                KeptAdventure.of(summary(save), save.worldSource(), save.text()));
    }

    private static String summary(SaveFile save) {
        try {
            Rules rules = new Rules(WorldFiles.open(save.worldSource()));
            return KeptAdventure.summary(rules, save.restore(rules));
        } catch (Failure worldHasMovedOrChanged) {
            return save.worldSource(); // Taking it up will say what is wrong, and --world can mend that.
        }
    }
}
