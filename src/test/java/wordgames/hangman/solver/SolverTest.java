package wordgames.hangman.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import net.jqwik.api.constraints.UniqueElements;
import org.junit.jupiter.api.Test;
import wordgames.hangman.Board;
import wordgames.hangman.Game;
import wordgames.words.WordList;

class SolverTest {
    private static final List<String> WORDS = WordList.builtIn("hangman.txt").words();
    private static final List<String> SHORT_WORDS =
            WORDS.stream().filter(word -> word.length() == 4).toList();

    private static int wins(Strategy strategy, List<String> words) {
        return StrategyResults.of(strategy, words, (word, end) -> {}).won();
    }

    private static Board guessed(String word, List<String> known) {
        Guesser guesser = new Guesser(known);
        Game game = Game.hiding(word);
        while (!game.board().isOver()) {
            game = game.guess(guesser.guess(game.board()).letter());
        }
        return game.board();
    }

    @Test
    void commonestLetterCountsWordsRatherThanOccurrences() {
        assertThat(CommonestLetter.ranked(List.of("aaab", "bcdd", "bcxx"), "x")).containsExactly('b', 'c', 'a', 'd');
    }

    @Test
    void trialCountsTheWordsThatSevenMissesCannotSeparate() {
        List<String> rhymes = List.of("bat", "cat", "fat", "hat", "mat", "pat", "rat", "sat", "vat");
        assertThat(wins(new Lookahead(), rhymes)).isEqualTo(7);
    }

    @Test
    void lookingAheadWinsMoreThanTheCommonestLetter() {
        assertThat(wins(new Lookahead(), SHORT_WORDS)).isGreaterThan(wins(new CommonestLetter(), SHORT_WORDS));
    }

    @Property(seed = "1", tries = 30)
    void lookingAheadNeverWinsFewer(
            @ForAll @Size(min = 40, max = 120) @UniqueElements
                    List<@StringLength(3) @CharRange(from = 'a', to = 'z') String> words) {
        assertThat(wins(new Lookahead(), words)).isGreaterThanOrEqualTo(wins(new CommonestLetter(), words));
    }

    @Test
    void solvingAWholeListPlaysJustAsSingleGamesDo() {
        Map<String, String> tried = new Lookahead().playAll(SHORT_WORDS, Board::isOver);
        assertThat(SHORT_WORDS.subList(0, 8))
                .allSatisfy(
                        word -> assertThat(guessed(word, SHORT_WORDS).tried()).isEqualTo(tried.get(word)));
    }

    @Test
    void unknownWordIsGuessedFromTheSpellingOfKnownOnes() {
        assertThat(WORDS).doesNotContain("reconsiderations");
        assertThat(guessed("reconsiderations", WORDS).isWon()).isTrue();
        assertThat(new Guesser(List.of("quit", "eel", "see")).guess(new Board("q____", "qeilst")))
                .isEqualTo(new Guesser.Guess('u', 0));
    }

    @Test
    void hunchNeverRepeatsALetterEvenWithNothingToGoOn() {
        assertThat(SpellingModel.choose(new Board("____", "ab"), List.of("a"))).isEqualTo('c');
    }

    @Test
    void wordsThatCostMoreMissesAreHarder() {
        assertThat(Difficulty.easiestFirst(WORDS, word -> word)).containsSubsequence("nation", "jazz");
    }
}
