package wordgames.dragon.world.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import wordgames.Failure;
import wordgames.dragon.world.World;
import wordgames.storage.TextFile;

/** Opens a world by its built-in name or by its path. */
public final class WorldFiles {
    public static final String DEFAULT = "dragon";
    public static final List<String> BUILT_IN = List.of(DEFAULT, "cellar");

    private static final int LIMIT_IN_MEGABYTES = 8;

    private WorldFiles() {}

    /** Holds the default world, which is read once, by whichever thread first asks. */
    private static final class Default {
        static final World WORLD = builtIn(DEFAULT);
    }

    public static World open(String nameOrPath) {
        if (nameOrPath.equals(DEFAULT)) {
            return Default.WORLD;
        } else if (BUILT_IN.contains(nameOrPath)) {
            return builtIn(nameOrPath);
        }
        Path file = TextFile.named(nameOrPath);
        if (Files.notExists(file)) {
            throw new Failure("There is no world \"" + nameOrPath + "\"; give the path of a world file, or one of: "
                    + String.join(", ", BUILT_IN) + ".");
        }
        return WorldReader.read(
                TextFile.read(file, LIMIT_IN_MEGABYTES),
                nameOrPath,
                file.toAbsolutePath().normalize().toString());
    }

    private static World builtIn(String name) {
        return WorldReader.read(textOf(name), name, name);
    }

    private static String textOf(String name) {
        try (InputStream in = WorldFiles.class.getResourceAsStream("/worlds/" + name + ".yaml")) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
