package wordgames.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void controlCharactersAreSpeltOut() {
        assertThat(Text.of("\u001b[2J\u0007\u007f\u009b\u202e\tend")).hasToString("^[[2J^G^??? end");
    }

    @Test
    void wideCharactersTakeTwoColumnsAndAccentsNone() {
        assertThat(Text.of("竜e\u0301").width()).isEqualTo(3);
        assertThat(Text.of("竜竜").cut(3)).hasToString("竜");
    }

    @Test
    void wrappingBreaksAtSpacesAndKeepsTheIndent() {
        assertThat(Text.of("  one two three").wrapped(9)).map(Text::toString).containsExactly("  one two", "  three");
    }

    @Test
    void wrappingKeepsStyles() {
        List<Text> lines = Text.of("a ").then(Style.GOOD, "big win").wrapped(5);
        assertThat(lines.get(1).spans()).contains(new Text.Span(Style.GOOD, "win"));
    }

    @Property(seed = "1", tries = 300)
    void wrappingFitsTheWidthAndLosesNothing(@ForAll String any, @ForAll @IntRange(min = 4, max = 30) int width) {
        Text text = Text.of(any);
        List<Text> lines = text.wrapped(width);
        assertThat(lines).allMatch(line -> line.width() <= width);
        assertThat(String.join("", lines.stream().map(Text::toString).toList()).replace(" ", ""))
                .isEqualTo(text.toString().replace(" ", ""));
    }

    @Test
    void aNarrowStatusBarShortensItsLeftEndFirst() {
        assertThat(new Prompt.Status("Great Hall", "Turns 3").fit(15)).hasToString(" Great Turns 3 ");
    }
}
