package wordgames.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wordgames.terminal.Terminal;
import wordgames.words.WordList;
import wordgames.words.WordRule;

/** Hangman's local list of words: a file, or the built-in one. */
final class HangmanWords {
    @Option(names = "--file", paramLabel = "FILE", description = "Take the words from this file, one a line.")
    private @Nullable Path file;

    List<String> load(Terminal terminal) {
        WordList list = file == null ? WordList.builtIn("hangman.txt") : WordList.read(file, WordRule.ANY);
        list.warnings().forEach(terminal::warn);
        return list.words();
    }
}
