package wordgames.hangman.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.Dice;
import wordgames.words.BuiltInWords;
import wordgames.words.Level;
import wordgames.words.ListedWord;

class LevelsTest {
    @Test
    void everyEasyBuiltInWordIsOneThatAChildKnows() {
        Set<String> familiar = BuiltInWords.familiar();

        assertThat(Levels.words(
                        Level.EASY, BuiltInWords.secrets(Optional.empty()).entries(), new Dice(1)))
                .extracting(ListedWord::spelling)
                .hasSizeGreaterThan(500)
                .allMatch(familiar::contains)
                .contains("elephant")
                .doesNotContain("prosecution", "hindsight", "quiz");
    }

    @Test
    void inAShortListFamiliarWordsAreEasierThanLongOnes() {
        List<ListedWord> words =
                Stream.of("prosecution", "hindsight", "fox").map(ListedWord::of).toList();

        assertThat(Levels.words(Level.EASY, words, new Dice(1))).containsExactly(ListedWord.of("fox"));
    }

    @Test
    void aLongListIsRankedByASampleFromAllOfIt() {
        List<ListedWord> words = Stream.iterate(0, number -> number + 1)
                .limit(3L * Levels.MOST_RANKED)
                .map(number -> ListedWord.of(number < 2 * Levels.MOST_RANKED ? "jazz" : "ox"))
                .toList();

        assertThat(Levels.words(Level.HARD, words, new Dice(1)))
                .hasSize(Levels.MOST_RANKED / 3)
                .containsOnly(ListedWord.of("ox"));
    }
}
