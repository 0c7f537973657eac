package wordgames.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final Board BOARD = window -> new Frame(Text.lines("title\nclue\n\nprompt"), 3);
    private static final Size SMALLEST = new Size(10, 4);

    @Test
    void noticesStandAboveTheBoard() {
        Frame frame = Layout.of(BOARD, List.of("careful"), new Size(10, 9), SMALLEST);
        assertThat(frame.rows()).map(Text::toString).containsExactly("careful", "title", "clue", "", "prompt");
        assertThat(frame.promptRow()).isEqualTo(4);
    }

    @Test
    void blankRowsAndThenTheTopGiveWayToNotices() {
        Frame frame = Layout.of(BOARD, List.of("one", "two"), SMALLEST, SMALLEST);
        assertThat(frame.rows()).map(Text::toString).containsExactly("one", "two", "clue", "prompt");
        assertThat(frame.promptRow()).isEqualTo(3);
    }

    @Test
    void aWindowThatIsTooSmallSaysSo() {
        assertThat(Layout.of(BOARD, List.of(), new Size(20, 3), SMALLEST).rows())
                .map(Text::toString)
                .containsExactly("Window too small.", "Enlarge it to 10x4.");
    }

    @Test
    void aLongLineScrollsSidewaysToKeepTheCursorInView() {
        assertThat(new Typing("abcdefgh", "i").within(4)).isEqualTo(new Typing("fgh", "i"));
    }
}
