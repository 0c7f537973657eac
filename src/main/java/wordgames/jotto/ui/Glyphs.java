package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/**
 * The characters that the board is drawn with.
 *
 * @param corners top left, top right, bottom left, bottom right
 */
record Glyphs(String corners, String across, String down, String hit, String miss, String blank, String ink) {
    static final Glyphs UNICODE = new Glyphs("╭╮╰╯", "─", "│", "●", "○", "·", "█");
    static final Glyphs ASCII = new Glyphs("++++", "-", "|", "*", ".", ".", "#");

    /** The rows in a frame, with the heading set into its top edge. */
    List<Text> box(String heading, List<Text> rows, int innerWidth) {
        List<Text> box = new ArrayList<>();
        box.add(Text.of(Style.FAINT, corners.charAt(0) + across)
                .then(" " + heading + " ")
                .then(Style.FAINT, across.repeat(innerWidth - heading.length() - 3) + corners.charAt(1)));
        for (Text row : rows) {
            box.add(Text.of(Style.FAINT, down).then(row.alignedLeft(innerWidth)).then(Style.FAINT, down));
        }
        box.add(Text.of(Style.FAINT, corners.charAt(2) + across.repeat(innerWidth) + corners.charAt(3)));
        return box;
    }
}
