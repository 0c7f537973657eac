package wordgames.jotto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class NotepadTest {
    private static final Notepad DEDUCING = new Notepad(Marks.NONE, true);

    @Provide
    Arbitrary<Word> words() {
        return AnyWord.word();
    }

    @Provide
    Arbitrary<List<Word>> guesses() {
        return AnyWord.word().list().ofMaxSize(8);
    }

    @Property(seed = "1", tries = 60)
    void whatIsDeducedIsTrue(@ForAll("words") Word secret, @ForAll("guesses") List<Word> guesses) {
        Marks marks = DEDUCING.read(
                        guesses.stream().map(guess -> Turn.of(guess, secret)).toList())
                .marks();

        assertThat(marks.in().without(secret.letters())).isEqualTo(Letters.NONE);
        assertThat(marks.out().sharedWith(secret.letters())).isEqualTo(Letters.NONE);
    }

    @Test
    void hintZeroRulesOutItsLettersAndNoOthers() {
        assertThat(DEDUCING.read(turns("moist")).marks()).isEqualTo(marks("", "moist"));
    }

    @Test
    void changingOneLetterSettlesBothLetters() {
        assertThat(DEDUCING.read(turns("plant", "plane")).marks()).isEqualTo(marks("e", "t"));
    }

    @Test
    void fiveLettersAccountedForRuleOutAllThatWereNeverGuessed() {
        assertThat(DEDUCING.read(turns("crazy", "noted")).marks()).isEqualTo(marks("", "bfghijklmpqsuvwx"));
    }

    @Test
    void nothingIsDeducedUntilAsked() {
        assertThat(new Notepad(Marks.NONE, false).read(turns("moist")).marks()).isEqualTo(Marks.NONE);
    }

    @Test
    void markThatContradictsTheHintsIsRefutedAndOverruled() {
        Notepad.Reading reading = DEDUCING.marked(old -> marks("tq", "e")).read(turns("plant", "plane"));

        assertThat(reading.refuted()).isEqualTo(marks("t", "e"));
        assertThat(reading.marks()).isEqualTo(marks("eq", "t"));
    }

    @Test
    void wrongMarkThatTheHintsAllowIsLeftAlone() {
        assertThat(DEDUCING.marked(old -> marks("p", "c")).read(turns("plant")))
                .isEqualTo(new Notepad.Reading(marks("p", "c"), Marks.NONE, true));
    }

    @Test
    void marksMayContradictTheHintsOnlyTogether() {
        assertThat(DEDUCING.marked(old -> marks("pla", "")).read(turns("plant")))
                .isEqualTo(new Notepad.Reading(marks("pla", ""), Marks.NONE, false));
    }

    @Test
    void laterMarkReplacesAnEarlierOne() {
        assertThat(marks("ab", "cd").markOut(Letters.of("a")).markIn(Letters.of("C")))
                .isEqualTo(marks("bc", "ad"));
    }

    private static Marks marks(String in, String out) {
        return new Marks(Letters.of(in), Letters.of(out));
    }

    private static List<Turn> turns(String... guesses) {
        return Stream.of(guesses)
                .map(guess -> Turn.of(new Word(guess), new Word("crane")))
                .toList();
    }
}
