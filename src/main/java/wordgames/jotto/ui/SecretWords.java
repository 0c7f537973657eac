package wordgames.jotto.ui;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.Failure;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Solver;
import wordgames.terminal.Terminal;
import wordgames.words.Level;
import wordgames.words.WordList;

/** The words of one run, and the solver for them, which is built only if somebody asks for it. */
public final class SecretWords {
    private static final Word DEFAULT_SECRET = new Word("joker");

    private final List<String> words;
    private @Nullable Solver solver;

    private SecretWords(List<String> words) {
        this.words = words;
    }

    /** The file's words, or else the built-in ones. A file that cannot be used is a {@link Failure}. */
    public static SecretWords load(Optional<Path> file, Terminal terminal) {
        WordList list = file.isPresent() ? WordList.read(file.get(), Word.RULE) : WordList.builtIn("jotto.txt");
        list.warnings().forEach(terminal::warn);
        return new SecretWords(list.words());
    }

    /** As {@link #load}, but a file that cannot be used is reported, and play goes on with one default word. */
    static SecretWords loadOrDefault(Optional<Path> file, Terminal terminal) {
        try {
            return load(file, terminal);
        } catch (Failure failure) {
            terminal.warn(failure.getMessage() + " Playing with a default word instead.");
            return new SecretWords(List.of(DEFAULT_SECRET.text()));
        }
    }

    /** As {@link #load}, for a kept game, which must go on even if its file has gone. */
    static SecretWords loadOrBuiltIn(Optional<Path> file, Terminal terminal) {
        try {
            return load(file, terminal);
        } catch (Failure failure) {
            terminal.warn(failure.getMessage() + " Hints and later games will use the built-in words.");
            return load(Optional.empty(), terminal);
        }
    }

    /** A kept game's secret may have left the list since, and the solver must know it. */
    SecretWords including(Word secret) {
        return words.contains(secret.text())
                ? this
                : new SecretWords(
                        Stream.concat(words.stream(), Stream.of(secret.text())).toList());
    }

    /** The words that are as familiar as the level says, or the nearest third of a list that has none such. */
    SecretWords at(Level level) {
        Set<String> easy = Set.copyOf(WordList.builtIn("jotto-easy.txt").words());
        Set<String> normal = Set.copyOf(WordList.builtIn("jotto-normal.txt").words());
        Function<String, Level> levelOf =
                word -> easy.contains(word) ? Level.EASY : normal.contains(word) ? Level.NORMAL : Level.HARD;
        List<String> fitting =
                words.stream().filter(word -> levelOf.apply(word) == level).toList();
        return new SecretWords(
                fitting.isEmpty()
                        ? level.share(words.stream()
                                .sorted(Comparator.comparing(levelOf))
                                .toList())
                        : fitting);
    }

    List<String> words() {
        return words;
    }

    Solver solver() {
        if (solver == null) {
            solver = new Solver(words);
        }
        return solver;
    }
}
