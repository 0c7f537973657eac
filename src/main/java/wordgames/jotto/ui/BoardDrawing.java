package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.jotto.ui.Scene.Panel;
import wordgames.jotto.ui.Scene.Sheet;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** Draws the title and the board, 80 columns wide. Brackets and small letters say all that the colours do. */
record BoardDrawing(Glyphs glyphs) {
    /** The guesses stand in two columns. */
    static final int ROWS = Game.MOST_TURNS / 2;

    private static final int WIDTH = ScreenLayout.SIZE.columns();
    private static final int COLUMN_WIDTH = 28;
    private static final int SHEET_WIDTH = 2 * COLUMN_WIDTH + 1;
    private static final int SIDE_WIDTH = WIDTH - SHEET_WIDTH - 4;
    private static final int TURN_COLUMN = 44;
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final List<String> LOGO = List.of(
            "      ##    ######    ##########  ##########    ######  ",
            "      ##  ##      ##      ##          ##      ##      ##",
            "      ##  ##      ##      ##          ##      ##      ##",
            "##    ##  ##      ##      ##          ##      ##      ##",
            "  ####      ######        ##          ##        ######  ");

    List<Text> title(List<Text> instructions) {
        List<Text> rows = new ArrayList<>(List.of(Text.EMPTY));
        for (String row : LOGO) {
            rows.add(Text.of(Style.GOOD, row.replace("#", glyphs.ink())).centred(WIDTH - 2));
        }
        rows.addAll(List.of(Text.EMPTY, Text.EMPTY));
        int widest = instructions.stream().mapToInt(Text::width).max().orElse(0);
        instructions.forEach(line -> rows.add(line.alignedLeft(widest).centred(WIDTH - 2)));
        return rows;
    }

    Text header(Scene scene) {
        return Text.of(Style.SELECTED, " JOTTO ")
                .then("  " + scene.mode())
                .alignedLeft(TURN_COLUMN)
                .then(Wording.turnNumber(scene.sheet().turnNumber()));
    }

    List<Text> board(Scene scene) {
        List<Text> sheet = sheet(scene.sheet());
        List<Text> side = side(scene.side());
        List<Text> rows = new ArrayList<>();
        for (int row = 0; row < sheet.size(); row++) {
            rows.add(sheet.get(row).then(side.get(row)));
        }
        scene.sheet()
                .notepad()
                .ifPresent(marks -> rows.addAll(glyphs.box("Notepad", List.of(tiles(ALPHABET, marks)), WIDTH - 2)));
        return rows;
    }

    private List<Text> sheet(Sheet sheet) {
        List<Text> rows = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            rows.add(slot(sheet, row)
                    .alignedLeft(COLUMN_WIDTH)
                    .then(Style.FAINT, glyphs.down())
                    .then(slot(sheet, ROWS + row)));
        }
        return glyphs.box(sheet.heading(), rows, SHEET_WIDTH);
    }

    private List<Text> side(Panel panel) {
        List<Text> rows = new ArrayList<>(panel.rows());
        while (rows.size() < ROWS) {
            rows.add(Text.EMPTY);
        }
        return glyphs.box(panel.heading(), rows, SIDE_WIDTH);
    }

    private Text slot(Sheet sheet, int index) {
        boolean awaited = sheet.live() && index == sheet.turns().size();
        Text number =
                Text.of(awaited ? Style.STRONG : Style.FAINT, (index + 1) + " ").alignedRight(4);
        if (index >= sheet.turns().size()) {
            return awaited
                    ? number.then(Style.STRONG, " _ ".repeat(Word.LENGTH))
                    : number.then(Style.FAINT, (" " + glyphs.blank() + " ").repeat(Word.LENGTH));
        }
        Turn turn = sheet.turns().get(index);
        Marks marks = sheet.notepad().orElse(Marks.NONE);
        return number.then(tiles(
                        turn.guess().toString(),
                        turn.right() ? marks.markIn(turn.guess().letters()) : marks))
                .then(Style.STRONG, " " + turn.hint() + " ")
                .then(Style.GOOD, glyphs.hit().repeat(turn.hint()))
                .then(Style.FAINT, glyphs.miss().repeat(Word.LENGTH - turn.hint()));
    }

    private static Text tiles(String capitals, Marks marks) {
        Text tiles = Text.EMPTY;
        for (int i = 0; i < capitals.length(); i++) {
            tiles = tiles.then(tile(capitals.charAt(i), marks));
        }
        return tiles;
    }

    private static Text tile(char capital, Marks marks) {
        if (marks.in().contains(capital)) {
            return Text.of(Style.TILE, "[" + capital + "]");
        }
        if (marks.out().contains(capital)) {
            return Text.of(Style.FAINT, " " + Character.toLowerCase(capital) + " ");
        }
        return Text.of(Style.STRONG, " " + capital + " ");
    }
}
