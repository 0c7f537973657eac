package wordgames.dragon.dialogue;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import wordgames.dragon.save.SaveFile;
import wordgames.storage.TextFile;

/**
 * The saves that are one game's own: those that it wrote or began from, for as long as nothing else overwrites them.
 * Neither the seed nor the world's id could tell this, since many games may share both.
 *
 * @param last the name that a bare "save" or "restore" stands for, whichever game's it is
 * @param fingerprints of each save's text, by its absolute path
 */
public record SaveLog(Optional<String> last, Map<String, String> fingerprints) {
    public static final SaveLog EMPTY = new SaveLog(Optional.empty(), Map.of());

    /** With the save of this name as its own, and as the last. */
    public SaveLog with(String name, SaveFile save) {
        Map<String, String> more = new HashMap<>(fingerprints);
        more.put(absolute(name), save.fingerprint());
        return new SaveLog(Optional.of(name), Map.copyOf(more));
    }

    /** For another game, which owns none of these saves but can still be offered the last. */
    public SaveLog forAnotherGame() {
        return new SaveLog(last, Map.of());
    }

    /** The last name in a form that holds in any working folder. */
    public Optional<String> lastAnywhere() {
        return last.map(SaveLog::absolute);
    }

    boolean owns(String name, SaveFile save) {
        return save.fingerprint().equals(fingerprints.get(absolute(name)));
    }

    private static String absolute(String name) {
        return TextFile.named(name).toAbsolutePath().normalize().toString();
    }
}
