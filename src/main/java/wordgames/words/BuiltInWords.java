package wordgames.words;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgames.Failure;

/** Hangman's own words, which the word server deals too. Clues and categories are read only when they are wanted. */
public final class BuiltInWords {
    public static final List<String> CATEGORIES = List.of("animals", "body", "food", "people", "plants", "things");

    private BuiltInWords() {}

    /** All the secrets, or those of one category. An unknown category is a {@link Failure}. */
    public static WordList secrets(Optional<String> category) {
        if (category.isEmpty()) {
            return WordList.builtIn("hangman.txt");
        }
        CategoryFilter filter = new CategoryFilter(category);
        String name = CATEGORIES.stream()
                .filter(filter::admits)
                .findFirst()
                .orElseThrow(
                        () -> new Failure(filter.refusal("The built-in list").orElseThrow()));
        return new WordList(
                Lines.builtIn("categories/" + name + ".txt").stream()
                        .map(line -> new ListedWord(line.text(), "", name))
                        .toList(),
                List.of());
    }

    /** The word with its list's clue, or else with ours if there is one. */
    public static ListedWord withClue(ListedWord word) {
        return word.clue().isEmpty()
                ? new ListedWord(word.spelling(), Clues.ALL.getOrDefault(word.spelling(), ""), word.category())
                : word;
    }

    /** The words that a child knows. */
    public static Set<String> familiar() {
        return new HashSet<>(WordList.builtIn("hangman-familiar.txt").words());
    }

    /** A class of its own, so that the file is read when the first clue is asked for. */
    private static final class Clues {
        static final Map<String, String> ALL = new HashMap<>();

        static {
            for (Line line : Lines.builtIn("hangman-clues.txt")) {
                String[] wordAndClue = line.text().split("\t", 2);
                ALL.put(wordAndClue[0], wordAndClue[1]);
            }
        }

        private Clues() {}
    }
}
