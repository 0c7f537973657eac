package wordgames.hangman.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import wordgames.hangman.Board;
import wordgames.hangman.Game;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.ui.Display.Guessing;
import wordgames.terminal.Size;
import wordgames.terminal.Text;
import wordgames.words.ListedWord;

class PictureTest {
    private static final Size USUAL = new Size(80, 24);

    private static GameView view(String spelling, String tried) {
        return view(spelling, tried, Board.USUAL_MISS_LIMIT);
    }

    private static GameView view(String spelling, String tried, int missLimit) {
        ListedWord word = ListedWord.of(spelling);
        Game game = Game.on(Board.of(word.letters(), tried, missLimit), List.of(word.letters()), List.of());
        return Snapshot.of(new Round(game, List.of(word), false, false));
    }

    private static String draw(GameView game, Size window) {
        return text(new Picture(game, Guessing.PLAYER, List.of(), List.of("Invalid move"), "Enter move: ", false)
                .draw(window)
                .rows());
    }

    private static String text(List<Text> rows) {
        return rows.stream().map(row -> row.toString().stripTrailing() + "\n").collect(Collectors.joining());
    }

    @Test
    void boardShowsGallowsWordCountHitsAndMissesInAscii() {
        assertThat(draw(view("peace", "xezq"), USUAL)).isEqualTo("""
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

                  Press / for a clue, a hint or the whole word.
                """);
    }

    @Test
    void everyMissAddsToTheGallowsAndTheLastCompletesItWhateverTheLimit() {
        for (int limit = 1; limit <= Board.HIGHEST_MISS_LIMIT; limit++) {
            List<String> drawings = new ArrayList<>();
            for (int misses = 0; misses <= limit; misses++) {
                drawings.add(text(Gallows.draw(view("a", "?".repeat(misses), limit), true)));
            }
            assertThat(drawings).doesNotHaveDuplicates().endsWith(text(Gallows.draw(view("a", "bcdefgh"), true)));
        }
    }

    @Test
    void lossFillsInTheMissingLettersInSmallType() {
        assertThat(draw(view("peace", "ebdfghij"), USUAL)).contains("p E a c E", "(x_x)");
    }

    @Test
    void spacesAndHyphensShowFromTheStartAndAccentsOnceFound() {
        assertThat(view("forget-me not", "").writtenPattern()).isEqualTo("______-__ ___");
        assertThat(view("café", "e").writtenPattern()).isEqualTo("___É");
        assertThat(view("straße", "").writtenPattern()).isEqualTo("______");
        assertThat(view("straße", "s").writtenPattern()).isEqualTo("S___ß_");
        assertThat(view("cœur", "o").writtenPattern()).isEqualTo("_O___");
    }

    @Test
    void longestWordFitsTheSmallestBoard() {
        Size window = Picture.SMALLEST_FOR_THE_GALLOWS;
        String board = draw(view("abcdefghijklmnopqrstzzzzzzzzzz", "abcdefghijklmnopqrst"), window);
        assertThat(board).contains("ABCDEFGHIJKLMNOPQRST__________", "+-------+");
        assertThat(board.lines())
                .hasSizeLessThanOrEqualTo(window.rows())
                .allMatch(row -> row.length() <= window.columns());
    }

    @Test
    void smallerWindowGetsTheLinesOfLineMode() {
        assertThat(draw(view("peace", "xe"), new Size(40, 10))).isEqualTo("""
                _ E _ _ E
                Guesses: 1 of 7   Missed: X
                Invalid move
                Enter move:
                """);
    }
}
