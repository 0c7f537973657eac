package wordgames.hangman;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class GameTest {
    private static Game play(Game start, String letters) {
        Game game = start;
        for (int turn = 0; turn < letters.length(); turn++) {
            game = game.guess(letters.charAt(turn));
        }
        return game;
    }

    private static Game evil(int length, List<String> words) {
        return Game.on(Board.blank(length), words, List.of());
    }

    private static Board board(String word, String letters) {
        return play(Game.hiding(word), letters).board();
    }

    @Test
    void rightLetterShowsInEveryPlaceThatItHas() {
        assertThat(board("peace", "e").pattern()).isEqualTo("_e__e");
    }

    @Test
    void guessCountIsTheNumberOfWrongLetters() {
        assertThat(board("peace", "xezp").misses()).isEqualTo("xz");
        assertThat(board("peace", "xezp").hits()).isEqualTo("ep");
    }

    @Test
    void repeatedLetterCostsNothing() {
        assertThat(board("peace", "xexe")).isEqualTo(board("peace", "xe"));
    }

    @Test
    void findingEveryLetterWinsEvenOnTheLastLife() {
        assertThat(board("peace", "bdfghipea").isOver()).isFalse();
        assertThat(board("peace", "bdfghipeac").isWon()).isTrue();
    }

    @Test
    void seventhMissLosesAndNoLaterGuessCounts() {
        Board end = board("peace", "bdfghijpeac");
        assertThat(end.isOver()).isTrue();
        assertThat(end.isWon()).isFalse();
        assertThat(end.tried()).isEqualTo("bdfghij");
    }

    @Test
    void wordMayHaveOneLetterOrThirty() {
        assertThat(board("a", "a").isWon()).isTrue();
        assertThat(board("a".repeat(29) + "b", "b").pattern()).isEqualTo("_".repeat(29) + "b");
    }

    @Test
    void wordFitsOnlyIfItsBlanksHoldNoTriedLetter() {
        Board board = board("peace", "ex");
        assertThat(List.of("lease", "geese", "hexse", "peach", "peaces"))
                .filteredOn(board::fits)
                .containsExactly("lease");
    }

    @Test
    void evilOpponentKeepsTheLargestFamilyOfWords() {
        Game game = evil(3, List.of("cat", "bat", "dog", "goat"));
        assertThat(game.guess('a').board().pattern()).isEqualTo("_a_");
        assertThat(play(game, "ac").word()).isEqualTo("bat");
        assertThat(play(game, "ab").word()).isEqualTo("cat");
    }

    @Test
    void evilOpponentTakesTheLastLifeWheneverItCan() {
        Game end = play(evil(3, List.of("cat", "bat", "dog")), "uvwxyza");
        assertThat(end.board().isOver()).isTrue();
        assertThat(end.word()).isEqualTo("dog");
    }

    @Test
    void wholeWordWinsAtNoCostOrCostsOneMissOnce() {
        Game wrong = Game.hiding("peace").guessWord("peach").guessWord("peach");
        assertThat(wrong.board()).isEqualTo(new Board("_____", "?"));
        assertThat(wrong.guessWord("peace").board().isWon()).isTrue();
        assertThat(wrong.guessWord("peace").board().misses()).hasSize(1);
    }

    @Test
    void evilOpponentGivesUpAWordThatIsNamedUntilItHasOnlyOne() {
        Game game = evil(3, List.of("cat", "dog")).guessWord("cat");
        assertThat(game.word()).isEqualTo("dog");
        assertThat(game.guessWord("dog").board().isWon()).isTrue();
    }

    @Test
    void hintShowsTheFirstHiddenLetterInAllItsPlaces() {
        assertThat(Game.hiding("peace").guess('p').withLetterShown().board()).isEqualTo(new Board("pe__e", "pe"));
    }

    @Property(seed = "1", tries = 200)
    void evilOpponentNeverLies(
            @ForAll @Size(min = 1, max = 40) List<@StringLength(4) @CharRange(from = 'a', to = 'h') String> words,
            @ForAll @CharRange(from = 'a', to = 'l') @StringLength(max = 20) String letters) {
        Game end = play(evil(4, words), letters);
        assertThat(words).contains(end.word());
        assertThat(board(end.word(), letters)).isEqualTo(end.board());
    }
}
