package wordgames.hangman.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import wordgames.Dice;
import wordgames.hangman.solver.Difficulty;
import wordgames.words.BuiltInWords;
import wordgames.words.Level;
import wordgames.words.ListedWord;

/** Chooses a level's words. A long word costs few misses, so an easy one must also be a word that a child knows. */
final class Levels {
    /** Ranking takes far longer than loading, and a third of this is more than anybody plays in one run. */
    static final int MOST_RANKED = 12_000;

    /** A list that has few familiar words, such as a French one, still gets this many easy ones. */
    private static final int ENOUGH_FOR_EASY = 100;

    private Levels() {}

    static List<ListedWord> words(Level level, List<ListedWord> all, Dice dice) {
        if (level != Level.EASY) {
            return level.share(easiestFirst(sample(all, dice)));
        }
        Set<String> known = BuiltInWords.familiar();
        List<ListedWord> familiar =
                all.stream().filter(word -> known.contains(word.spelling())).toList();
        if (familiar.size() >= 2 * ENOUGH_FOR_EASY) {
            return easiestFirst(familiar).subList(0, familiar.size() / 2);
        }
        List<ListedWord> ranked = new ArrayList<>(easiestFirst(sample(all, dice)));
        ranked.sort(Comparator.comparing(word -> !known.contains(word.spelling())));
        return level.share(ranked).stream().limit(ENOUGH_FOR_EASY).toList();
    }

    private static List<ListedWord> easiestFirst(List<ListedWord> words) {
        return Difficulty.easiestFirst(words, ListedWord::letters);
    }

    /** One word by chance from each of so many equal stretches of the list. */
    private static List<ListedWord> sample(List<ListedWord> all, Dice dice) {
        int stretch = (all.size() + MOST_RANKED - 1) / MOST_RANKED;
        List<ListedWord> sample = new ArrayList<>();
        for (int start = 0; start < all.size(); start += stretch) {
            sample.add(all.get(start + dice.below(Math.min(stretch, all.size() - start))));
        }
        return sample;
    }
}
