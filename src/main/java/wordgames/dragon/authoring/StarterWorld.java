package wordgames.dragon.authoring;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import wordgames.failure.Failure;
import wordgames.storage.FileFailure;

/** The small, commented world that a new author begins with. */
public final class StarterWorld {
    private StarterWorld() {}

    /** Never replaces a file. */
    public static void writeTo(Path file) {
        try (InputStream world = Objects.requireNonNull(StarterWorld.class.getResourceAsStream("starter.yaml"))) {
            Files.copy(world, file);
        } catch (FileAlreadyExistsException e) {
            throw new Failure("Cannot write " + file + ": it already exists; choose another name.", e);
        } catch (IOException e) {
            throw FileFailure.writing(file, e);
        }
    }
}
