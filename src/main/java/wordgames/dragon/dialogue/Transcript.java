package wordgames.dragon.dialogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.storage.FileFailure;
import wordgames.storage.TextFile;
import wordgames.terminal.Text;

/** Copies the conversation to a file as it goes, so that nothing is lost if the process is killed. */
final class Transcript {
    private static final String HEADING = "Transcript of Dragon Adventure";

    private @Nullable Path file;

    /** Adds to an earlier transcript, but never to a file of any other kind. */
    String begin(Path newFile) {
        if (Files.notExists(newFile)) {
            TextFile.write(newFile, HEADING + System.lineSeparator());
        } else if (!TextFile.beginsWith(newFile, HEADING)) {
            throw new Failure("Will not write to " + newFile + ": it is not a transcript; choose another name.");
        }
        file = newFile;
        return "From here on the game is copied to " + newFile + ". \"transcript off\" stops it.";
    }

    String end() {
        Path ended = file;
        file = null;
        return ended == null ? "No transcript is being made." : "The transcript is in " + ended + ".";
    }

    void record(String typed, Reply reply) {
        Path open = file;
        if (open == null) {
            return;
        }
        List<String> lines = Stream.concat(
                        Stream.of("", "> " + typed), reply.passages().stream().map(Passage::text))
                .flatMap(text -> Text.lines(text).stream())
                .map(Text::toString)
                .toList();
        try {
            Files.write(open, lines, StandardOpenOption.APPEND);
        } catch (IOException e) {
            file = null;
            reply.say(FileFailure.writing(open, e).getMessage() + " The transcript stops here.");
        }
    }
}
