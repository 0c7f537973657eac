package wordgames.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInListsTest {
    private final List<String> jotto = entries("jotto.txt");
    private final List<String> hangman = entries("hangman.txt");

    @Test
    void jottoHasWellOverAThousandLegalWords() {
        assertThat(jotto)
                .hasSizeBetween(1_300, 1_600)
                .doesNotHaveDuplicates()
                .allMatch(word -> word.matches("[a-z]{4}[a-rt-z]"))
                .allMatch(word -> word.chars().distinct().count() == 5);
    }

    @Test
    void jottoLevelsAreSeparatePartsOfTheListAndLeaveHardWords() {
        List<String> easy = entries("jotto-easy.txt");
        List<String> normal = entries("jotto-normal.txt");

        assertThat(easy).hasSizeGreaterThan(250).isSubsetOf(jotto);
        assertThat(normal).hasSizeGreaterThan(250).isSubsetOf(jotto).doesNotContainAnyElementsOf(easy);
        assertThat(jotto.size() - easy.size() - normal.size()).isGreaterThan(300);
    }

    @Test
    void hangmanHasAtLeastFiveThousandWordsOfFourLettersOrMore() {
        assertThat(hangman).hasSizeBetween(5_000, 9_000).allMatch(word -> word.matches("[a-z]{4,30}"));
        assertThat(Set.copyOf(hangman)).hasSameSizeAs(hangman);
    }

    @Test
    void hangmanHasNoPlainPlurals() {
        Set<String> words = Set.copyOf(hangman);

        assertThat(hangman).noneMatch(word -> !word.endsWith("s") && words.contains(word + "s"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"offensive.txt", "oddities.txt", "inflections.txt"})
    void noScreenedWordIsASecret(String file) throws IOException {
        Set<String> screened = new HashSet<>(Files.readAllLines(Path.of("words", "screening", file)));

        assertThat(screened).hasSizeGreaterThan(50);
        assertThat(jotto).noneMatch(screened::contains);
        assertThat(hangman).noneMatch(screened::contains);
    }

    @Test
    void nineInTenWordsHaveAClueThatNeitherHoldsTheWordNorAScreenedOne() throws IOException {
        Set<String> screened = new HashSet<>(Files.readAllLines(Path.of("words", "screening", "offensive.txt")));
        List<ListedWord> clued = hangman.stream()
                .map(word -> BuiltInWords.withClue(ListedWord.of(word)))
                .filter(word -> !word.clue().isEmpty())
                .toList();

        assertThat(clued)
                .hasSizeGreaterThan(hangman.size() * 9 / 10)
                .noneMatch(word -> word.clue().contains(word.spelling()))
                .noneMatch(word -> Stream.of(word.clue().split("[^a-z]+")).anyMatch(screened::contains));
    }

    @Test
    void aListsOwnClueComesFirst() {
        assertThat(BuiltInWords.withClue(ListedWord.of("tiger")).clue()).contains("stripes");
        assertThat(BuiltInWords.withClue(new ListedWord("tiger", "Shere Khan", ""))
                        .clue())
                .isEqualTo("Shere Khan");
    }

    @Test
    void everyCategoryThatIsOfferedIsAPartOfTheList() {
        Set<String> words = Set.copyOf(hangman);

        assertThat(BuiltInWords.CATEGORIES)
                .allSatisfy(name -> assertThat(
                                BuiltInWords.secrets(Optional.of(name)).words())
                        .hasSizeGreaterThan(50)
                        .allMatch(words::contains));
    }

    /** The lines as shipped, since a {@link WordList} would hide duplicates and bad entries. */
    private static List<String> entries(String name) {
        return Lines.builtIn(name).stream().map(Line::text).toList();
    }
}
