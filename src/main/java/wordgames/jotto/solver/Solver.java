package wordgames.jotto.solver;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;

/** Plays Jotto with the words of one list. The same list and turns always give the same guess. */
public final class Solver {
    /** Of more words than this, the search looks at an even sample. */
    private static final int SAMPLE = 3_000;

    /** How many guesses are played out, on a list that needs no sampling. A longer list gets fewer in proportion. */
    private static final int WIDTH = 40;

    private final List<Word> words;
    private final Probe[] guesses;
    private final int width;

    /** Takes legal words, each once. Their order in the file changes nothing. */
    public Solver(List<String> list) {
        this.words = list.stream().sorted().map(Word::new).toList();
        this.guesses = letterSets(sample(words)).distinct().mapToObj(Probe::of).toArray(Probe[]::new);
        this.width = Math.max(1, WIDTH * SAMPLE / Math.max(SAMPLE, words.size()));
    }

    /** The words of the list that would have got these answers. */
    public List<Word> possible(List<Turn> turns) {
        Stream<Word> possible = words.stream();
        for (Turn turn : turns) {
            possible = possible.filter(turn::fits);
        }
        return possible.toList();
    }

    /** A word of the list to guess when these, at least one, are still possible. */
    public Word guess(List<Word> possible) {
        List<Word> sample = sample(possible);
        Pile pile = new Pile(letterSets(sample).toArray());
        if (pile.size() <= 2 || pile.isAllAnagrams()) {
            return possible.get(0);
        }
        int best = new Search(guesses, pile).bestGuess(width).bits();
        // Among anagrams, prefer one that could win.
        return Stream.concat(sample.stream(), sample(words).stream())
                .filter(word -> word.letters().bits() == best)
                .findFirst()
                .orElseThrow();
    }

    /** Plays against every word of the list, and hands over the guesses of each game; the last is the secret. */
    public void playEverySecret(Consumer<List<Word>> games) {
        play(words, List.of(), games);
    }

    /** Games that have had the same answers go on alike, so each position is searched only once. */
    private void play(List<Word> possible, List<Word> earlier, Consumer<List<Word>> games) {
        Word guess = guess(possible);
        List<Word> played = Stream.concat(earlier.stream(), Stream.of(guess)).toList();
        byAnswer(guess, possible).forEach((answer, secrets) -> {
            if (answer.right()) {
                games.accept(played);
            } else {
                play(secrets, played, games);
            }
        });
    }

    /** The possible secrets, sorted by the answer that each would give to a guess. */
    static Map<Turn, List<Word>> byAnswer(Word guess, List<Word> possible) {
        return possible.stream()
                .collect(Collectors.groupingBy(
                        secret -> Turn.of(guess, secret), LinkedHashMap::new, Collectors.toList()));
    }

    private static List<Word> sample(List<Word> words) {
        if (words.size() <= SAMPLE) {
            return words;
        }
        return IntStream.range(0, SAMPLE)
                .mapToObj(i -> words.get((int) ((long) i * words.size() / SAMPLE)))
                .toList();
    }

    private static IntStream letterSets(List<Word> words) {
        return words.stream().mapToInt(word -> word.letters().bits());
    }
}
