package wordgames.hangman.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import wordgames.hangman.spi.GameView;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/**
 * The drawing. Its strokes are shared among however many misses are allowed, and the last miss completes it. If there
 * are more misses than strokes, the first ones build the frame.
 */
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
        List<String> frame = frame(game);
        return IntStream.range(0, FRAME.size())
                .mapToObj(
                        row -> row(unicode ? frame.get(row) : inAscii(frame.get(row)), figure(game, row), style(game)))
                .toList();
    }

    /** Built from the ground up. */
    private static List<String> frame(GameView game) {
        int misses = missesForTheFrame(game);
        int size = FRAME.stream().mapToInt(row -> row.strip().length()).sum();
        int left = game.isOver() || misses == 0 ? size : size * game.misses().length() / misses;
        List<String> rows = new ArrayList<>(FRAME);
        for (int row = rows.size() - 1; row >= 0; row--) {
            String whole = rows.get(row);
            int drawn = Math.min(left, whole.strip().length());
            rows.set(row, whole.substring(0, whole.length() - whole.strip().length() + drawn));
            left -= drawn;
        }
        return rows;
    }

    private static int missesForTheFrame(GameView game) {
        return Math.max(0, game.missLimit() - (STROKE_COUNT - 1));
    }

    private static String figure(GameView game, int row) {
        if (game.isWon()) {
            return FREED.get(row);
        }
        int misses = Math.max(0, game.misses().length() - missesForTheFrame(game));
        int limit = game.missLimit() - missesForTheFrame(game);
        int drawn = (misses * STROKE_COUNT + limit - 1) / limit;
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
