package wordgames.dragon.save;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import wordgames.Failure;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.World;
import wordgames.dragon.world.yaml.Fields;
import wordgames.dragon.world.yaml.Format;
import wordgames.dragon.world.yaml.Mistakes;
import wordgames.dragon.world.yaml.Value;
import wordgames.storage.TextFile;

/** A save that has been read and found whole. Everything that can go wrong here is a {@link Failure}. */
public final class SaveFile {
    static final int FORMAT = 2;

    private static final int LIMIT_IN_MEGABYTES = 8;

    private final String name;
    private final String text;
    private final String worldId;
    private final String worldSource;

    private SaveFile(String name, String text) {
        this.name = name;
        this.text = text;
        Mistakes mistakes = new Mistakes(name);
        Fields fields = fields(mistakes);
        this.worldId = fields.required("world").text();
        this.worldSource = fields.required("world-path").text();
        mistakes.throwIfAny();
    }

    /** Writes a save in one step, and never over a file of any other kind. */
    public static SaveFile write(Path path, World world, Moment moment) {
        if (Files.isRegularFile(path) && !isAt(path)) {
            throw new Failure("Will not overwrite " + path + ": it is not a saved game; choose another name.");
        }
        String text = text(world, moment);
        TextFile.write(path, text);
        return new SaveFile(path.toString(), text);
    }

    public static String text(World world, Moment moment) {
        return SaveWriter.write(world, moment);
    }

    /** A save that is never written, which carries a game over into an edited world. */
    public static SaveFile of(World world, Moment moment) {
        return new SaveFile("the game in play", text(world, moment));
    }

    /** Whether the file is a save, whole or not. */
    public static boolean isAt(Path path) {
        try {
            return Files.isRegularFile(path) && SaveChecksum.looksLikeASave(TextFile.read(path, LIMIT_IN_MEGABYTES));
        } catch (Failure notEvenText) {
            return false;
        }
    }

    public static SaveFile read(Path path) {
        return parse(path.toString(), TextFile.read(path, LIMIT_IN_MEGABYTES));
    }

    /** {@code name} is what errors call it. */
    public static SaveFile parse(String name, String text) {
        if (!SaveChecksum.looksLikeASave(text)) {
            throw new Failure("Cannot restore " + name + ": it is not a saved game; check the name.");
        } else if (!SaveChecksum.isIntact(text)) {
            throw new Failure("Cannot restore " + name
                    + ": it has been cut short or edited since it was saved; use another save.");
        }
        return new SaveFile(name, text);
    }

    public String text() {
        return text;
    }

    /** Eight hex digits that tell this save from others. */
    public String fingerprint() {
        return HexFormat.of().toHexDigits(text.hashCode());
    }

    public String worldId() {
        return worldId;
    }

    /** The built-in name or the path of the world that it was made with. */
    public String worldSource() {
        return worldSource;
    }

    /** The saved game, in a world that has the same id and may have grown since. */
    public Moment restore(Rules rules) {
        String playing = rules.world().cover().id();
        if (!playing.equals(worldId)) {
            throw new Failure("Cannot restore " + name + ": it belongs to the world \"" + worldId + "\", not \""
                    + playing + "\"; start \"dragon --restore\" with it.");
        }
        Mistakes mistakes = new Mistakes(name);
        Moment moment = SaveReader.read(fields(mistakes), rules);
        mistakes.throwIfAny();
        return moment;
    }

    private Fields fields(Mistakes mistakes) {
        Value file = Value.parse(text, mistakes);
        Format.require(file, SaveChecksum.FORMAT_KEY, FORMAT, "a saved game", mistakes);
        return file.fields(SaveReader.KEYS);
    }
}
