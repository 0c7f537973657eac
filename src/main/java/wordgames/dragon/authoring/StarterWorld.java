package wordgames.dragon.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import wordgames.Failure;
import wordgames.storage.FileFailure;

/** The small, commented world that a new author begins with. */
public final class StarterWorld {
    private static final String ID = "lighthouse";

    private StarterWorld() {}

    /** Never replaces a file. The world takes its id from the file's name, so that two worlds' saves do not mix. */
    public static void writeTo(Path file) {
        try (InputStream world = Objects.requireNonNull(StarterWorld.class.getResourceAsStream("starter.yaml"))) {
            String text = new String(world.readAllBytes(), UTF_8).replace("\nid: " + ID, "\nid: " + idFor(file));
            Files.writeString(file, text, CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new Failure("Cannot write " + file + ": it already exists; choose another name.", e);
        } catch (IOException e) {
            throw FileFailure.writing(file, e);
        }
    }

    private static String idFor(Path file) {
        String id = String.valueOf(file.getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.[^.]*$", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return id.isEmpty() ? ID : id;
    }
}
