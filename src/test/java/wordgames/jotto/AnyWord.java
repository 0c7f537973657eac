package wordgames.jotto;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Legal words for property tests. A short alphabet makes shared letters and anagrams common. */
final class AnyWord {
    private AnyWord() {}

    static Arbitrary<Word> word() {
        return Arbitraries.shuffle(List.of("abcdefghiz".split("")))
                .map(letters -> new Word(String.join("", letters.subList(0, Word.LENGTH))));
    }
}
