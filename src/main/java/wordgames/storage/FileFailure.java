package wordgames.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import wordgames.Failure;

/** Puts the JDK's file errors, many of which say only the path, into sentences. */
public final class FileFailure {
    private FileFailure() {}

    public static Failure reading(Path file, IOException error) {
        return new Failure("Cannot read " + file + ": " + cause(error, "file") + ".", error);
    }

    public static Failure writing(Path file, IOException error) {
        return new Failure("Cannot write " + file + ": " + cause(error, "folder") + ".", error);
    }

    private static String cause(IOException error, String missing) {
        if (error instanceof NoSuchFileException) {
            return "there is no such " + missing + "; check the name";
        }
        if (error instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (error instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way";
        }
        String reason = error instanceof FileSystemException system ? system.getReason() : error.getMessage();
        if (reason == null || reason.isEmpty()) {
            return "the system gave no reason";
        }
        return Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
