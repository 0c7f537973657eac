package wordgames.hangman.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wordgames.hangman.Board;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.ui.Display.Guessing;
import wordgames.terminal.Size;
import wordgames.terminal.Text;

class PictureTest {
    private static final Size USUAL = new Size(80, 24);

    private static GameView view(String pattern, String tried) {
        return new Snapshot(new Board(pattern, tried), Optional.empty());
    }

    private static String draw(GameView game, Size window) {
        return text(new Picture(game, Guessing.PLAYER, List.of("Invalid move"), "Enter move: ", false)
                .draw(window)
                .rows());
    }

    private static String text(List<Text> rows) {
        return rows.stream().map(row -> row.toString().stripTrailing() + "\n").collect(Collectors.joining());
    }

    @Test
    void boardShowsGallowsWordCountHitsAndMissesInAscii() {
        assertThat(draw(view("_e__e", "xezq"), USUAL)).isEqualTo("""
                  H A N G M A N    Press a letter to guess it.

                   +-------+       _ E _ _ E
                   |/      |
                   |     (o_o)     Guesses: 3 of 7  xxx....
                   |       |       Hits:    E
                   |       |       Missed:  X Z Q
                   |
                   |               A B C D . F G H I J K L M
                  -+-----------    N O P . R S T U V W . Y .

                  Invalid move
                  Enter move:
                """);
    }

    @Test
    void everyMissAddsToTheGallows() {
        assertThat(IntStream.rangeClosed(0, Board.MISS_LIMIT)
                        .mapToObj(misses -> text(Gallows.draw(view("_", "abcdefghijklmn".substring(0, misses)), true))))
                .doesNotHaveDuplicates();
    }

    @Test
    void lossFillsInTheMissingLettersInSmallType() {
        GameView lost = new Snapshot(new Board("_e__e", "ebdfghij"), Optional.of("PEACE"));
        assertThat(draw(lost, USUAL)).contains("p E a c E", "(x_x)");
    }

    @Test
    void longestWordFitsTheSmallestWindow() {
        String board = draw(view("abcdefghijklmnopqrst__________", "abcdefghijklmnopqrst"), Picture.SMALLEST_WINDOW);
        assertThat(board).contains("ABCDEFGHIJKLMNOPQRST__________");
        assertThat(board.lines())
                .hasSizeLessThanOrEqualTo(Picture.SMALLEST_WINDOW.rows())
                .allMatch(row -> row.length() <= Picture.SMALLEST_WINDOW.columns());
    }
}
