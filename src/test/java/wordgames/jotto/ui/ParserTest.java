package wordgames.jotto.ui;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.jotto.Word;
import wordgames.jotto.ui.Command.Simple;

class ParserTest {
    @ParameterizedTest
    @ValueSource(strings = {"abc", "four", "a1", "ass", "😀😀😀"})
    void guessMustBeAtLeastFiveLettersLong(String typed) {
        assertInvalid(typed, "it must be at least 5 letters long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab1de", "ab de", "cafés", "%s%n%d", "\u212Anife", "quıte", "quit now", "\u001b[31mab"})
    void guessMustUseOnlyTheLettersAToZ(String typed) {
        assertInvalid(typed, "it must use only the letters A to Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tours", "TOURS", "class", "chaise"})
    void guessMustNotEndInSOnceCutAndIsEchoedUncut(String typed) {
        assertInvalid(typed, "it must not end in S");
    }

    @ParameterizedTest
    @ValueSource(strings = {"apple", "Aroma"})
    void guessMustNotRepeatALetterEvenApartOrInAnotherCase(String typed) {
        assertInvalid(typed, "it must not repeat a letter");
    }

    @ParameterizedTest
    @CsvSource({"PLANT,plant", "pLaNt,plant", "'  plant ',plant"})
    void guessMayBeInEitherCaseAndIsTrimmed(String typed, String word) {
        assertGuess(typed, word);
    }

    @ParameterizedTest
    @CsvSource({"planets,plane", "plant 42!,plant"})
    void charactersAfterTheFifthAreIgnored(String typed, String word) {
        assertGuess(typed, word);
    }

    @Test
    void guessNeedNotBeEnglish() {
        assertGuess("zxcvb", "zxcvb");
    }

    @Test
    void emptyLineIsIgnored() {
        assertThat(Parser.parse(" \t")).isEqualTo(Simple.NOTHING);
    }

    @Test
    void quitIsACheatOnlyAsTheWholeInput() {
        assertThat(Parser.parse(" qUiT ")).isEqualTo(Simple.SKIP);
        assertGuess("quite", "quite");
    }

    @Test
    void mistypedCommandGetsASuggestion() {
        assertThat(Parser.parse("/deduec"))
                .isEqualTo(new Command.Refusal("Unknown command \"/deduec\". Did you mean /deduce?"));
    }

    @Property(seed = "1", tries = 300)
    void noInputThrows(@ForAll String line) {
        assertThat(Parser.parse(line)).isNotNull();
        assertThat(Parser.parse("/in " + line)).isInstanceOfAny(Command.Mark.class, Command.Refusal.class);
    }

    @Property(seed = "2", tries = 300)
    void nothingAfterASlashIsAGuess(@ForAll String line) {
        assertThat(Parser.parse("/" + line)).isNotInstanceOf(Command.Guess.class);
    }

    private static void assertGuess(String typed, String word) {
        assertThat(Parser.parse(typed)).isEqualTo(new Command.Guess(new Word(word)));
    }

    private static void assertInvalid(String typed, String reason) {
        assertThat(Parser.parse(typed))
                .isEqualTo(new Command.Refusal("Invalid guess \"" + typed + "\": " + reason + "."));
    }
}
