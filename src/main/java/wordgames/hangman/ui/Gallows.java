package wordgames.hangman.ui;

import java.util.List;
import java.util.stream.IntStream;
import wordgames.hangman.spi.GameView;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** The drawing. Its strokes are shared among however many misses are allowed, and the last miss completes it. */
final class Gallows {
    private static final List<String> FRAME = """
             ┏━━━━━━━┓
             ┃/
             ┃
             ┃
             ┃
             ┃
             ┃
            ━┻━━━━━━━━━━━
            """.lines().toList();

    private static final List<String> HANGING = """

                     |
                   (o_o)
                    /|\\
                   / | \\
                    / \\
                   /   \\

            """.lines().toList();

    /** The order in which the characters of {@link #HANGING} are drawn. The rope counts for two strokes. */
    private static final List<String> STROKES = """

                     a
                   cdddc
                    gei
                   h f j
                    k m
                   l   n

            """.lines().toList();

    private static final int STROKE_COUNT = 'n' - 'a' + 1;

    private static final List<String> FREED = """


                  \\(^_^)/
                   \\ | /
                     |
                    / \\
                   /   \\

            """.lines().toList();

    private Gallows() {}

    static List<Text> draw(GameView game, boolean unicode) {
        return IntStream.range(0, FRAME.size())
                .mapToObj(
                        row -> row(unicode ? FRAME.get(row) : inAscii(FRAME.get(row)), figure(game, row), style(game)))
                .toList();
    }

    private static String figure(GameView game, int row) {
        if (game.isWon()) {
            return FREED.get(row);
        }
        int drawn = game.misses().length() * STROKE_COUNT / game.missLimit();
        char[] figure = HANGING.get(row).replace('o', game.isOver() ? 'x' : 'o').toCharArray();
        for (int column = 0; column < figure.length; column++) {
            if (STROKES.get(row).charAt(column) - 'a' >= drawn) {
                figure[column] = ' ';
            }
        }
        return new String(figure);
    }

    /** The figure stands to the right of the frame in every row that they share. */
    private static Text row(String frame, String figure, Style style) {
        return Text.of(frame).then(style, figure.substring(Math.min(frame.length(), figure.length())));
    }

    private static Style style(GameView game) {
        if (!game.isOver()) {
            return Style.STRONG;
        }
        return game.isWon() ? Style.GOOD : Style.BAD;
    }

    private static String inAscii(String frame) {
        return frame.replaceAll("[┏┓┻]", "+").replace('━', '-').replace('┃', '|');
    }
}
