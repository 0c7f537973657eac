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
public final class Starter {
    private Starter() {}

    /** Never replaces a file. */
    public static void writeTo(Path file) {
        try (InputStream world = Objects.requireNonNull(Starter.class.getResourceAsStream("starter.yaml"))) {
            Files.copy(world, file);
        } catch (FileAlreadyExistsException e) {
            throw new Failure("Cannot write " + file + ": it already exists; choose another name.", e);
        } catch (IOException e) {
            throw FileFailure.writing(file, e);
        }
    }
}
