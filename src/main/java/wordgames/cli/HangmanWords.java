package wordgames.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wordgames.hangman.opponent.ListWords;
import wordgames.terminal.Terminal;

/** Hangman's local list of words: a file, or the built-in one. */
final class HangmanWords {
    @Option(names = "--file", paramLabel = "FILE", description = "Take the words from this list or table.")
    private @Nullable Path file;

    @Option(
            names = "--category",
            paramLabel = "NAME",
            description = "Use one of the file's categories, or else animals, body, food, people, plants or things.")
    private @Nullable String category;

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    Optional<String> category() {
        return Optional.ofNullable(category);
    }

    /** The letters of each word, for the computer to guess from. */
    List<String> load(Terminal terminal) {
        return ListWords.load(file(), category(), terminal).words();
    }
}
