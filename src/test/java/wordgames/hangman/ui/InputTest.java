package wordgames.hangman.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.hangman.Board;
import wordgames.words.ListedWord;

class InputTest {
    private static final Board BOARD = new Board("__a__", "a");
    private static final Round ROUND = Round.begin(ListedWord.of("peace"), day -> Optional.empty(), 7);

    @ParameterizedTest
    @ValueSource(strings = {"i", "I", "  i\t", "\uFEFFi"})
    void moveIsOneLetterInEitherCase(String input) {
        assertThat(Turn.of(input, ROUND).round().board().tried()).isEqualTo("i");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", "4", "ab", "a b", "a.", "é", "e\u0301", "İ", "ı", "\u212A", "%s", "\033[D", "quit", "hint",
                "/word 4"
            })
    void anythingElseIsNoMove(String input) {
        assertThat(Turn.of(input, ROUND)).isEqualTo(new Turn(ROUND, false, List.of("Invalid move")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 5", "5,2", "2 and 5", "_ea_e", "_ E A _ E", ".ea-e"})
    void placesAreGivenAsNumbersOrAsTheWordSoFar(String input) {
        assertThat(LetterAnswer.parse(input, 'e', BOARD)).isEqualTo(new LetterAnswer.Places(0b10010));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "yes", "6", "3", "25", "0 1", "99999999999999", "-1", "_e_", "_xa__", "__e__"})
    void placeThatIsMissingOrTakenIsRefused(String input) {
        assertThat(LetterAnswer.parse(input, 'e', BOARD)).isInstanceOf(LetterAnswer.Unclear.class);
    }

    @Property(seed = "1", tries = 300)
    void noAnswerOverwritesALetterAlreadyFound(@ForAll String input) {
        if (LetterAnswer.parse(input, 'e', BOARD) instanceof LetterAnswer.Places found) {
            assertThat(found.places() & ~0b11011).isZero();
        }
    }

    @Test
    void postMortemNamesTheFirstWrongAnswer() {
        Board end = new Board("_e___", "xe");
        assertThat(LossReview.of(end, "peace", List.of()))
                .isEqualTo("For E you said \"2\", but for PEACE the answer is \"2 5\".");
        assertThat(LossReview.of(end, "pea", List.of())).isEqualTo("You gave the length as 5, but for PEA it is 3.");
        assertThat(LossReview.of(end, "peach", List.of())).isEqualTo("You have won! PEACH is new to me.");
    }
}
