package wordgames.dragon.ui;

import java.io.File;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import wordgames.dragon.dialogue.SaveLog;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.SaveFile;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.storage.KeptGame;
import wordgames.storage.Progress;

/** An adventure as the store keeps it: an ordinary save, and which saved files are its own. */
public final class KeptAdventure {
    private static final String SAVE = "save";
    private static final String WORLD = "world";
    private static final String LAST_SAVE = "last-save";
    private static final String OWN_SAVE = "own-save.";

    private KeptAdventure() {}

    public static SaveFile saveIn(Progress progress) {
        return SaveFile.parse("the kept game", progress.get(SAVE));
    }

    public static SaveLog savesIn(Progress progress) {
        Map<String, String> fingerprints = new HashMap<>();
        progress.fields().forEach((name, text) -> {
            if (name.startsWith(OWN_SAVE)) {
                fingerprints.put(name.substring(OWN_SAVE.length()), text);
            }
        });
        return new SaveLog(progress.find(LAST_SAVE), Map.copyOf(fingerprints));
    }

    /** Whether a game was played in this world. Worlds can share an id, so that counts only if the file has moved. */
    public static boolean isOf(World world, KeptGame game) {
        String source = game.progress().find(WORLD).orElse("");
        return source.equals(world.cover().source())
                || (game.header().mode().equals(world.cover().id())
                        && !WorldFiles.BUILT_IN.contains(source)
                        && !new File(source).exists());
    }

    static Progress write(Rules rules, Moment moment, SaveLog saves) {
        Progress progress =
                of(summary(rules, moment), rules.world().cover().source(), SaveFile.text(rules.world(), moment));
        for (Map.Entry<String, String> own : saves.fingerprints().entrySet()) {
            progress = progress.with(OWN_SAVE + own.getKey(), own.getValue());
        }
        Optional<String> last = saves.lastAnywhere();
        return last.isPresent() ? progress.with(LAST_SAVE, last.get()) : progress;
    }

    static Progress of(String summary, String worldSource, String saveText) {
        return Progress.of(summary).with(WORLD, worldSource).with(SAVE, saveText);
    }

    static String summary(Rules rules, Moment moment) {
        return rules.world().cover().title() + ", " + new Descriptions(new Scene(rules, moment.state())).roomName()
                + ", score " + rules.score(moment.state()) + "/" + rules.fullScore();
    }
}
