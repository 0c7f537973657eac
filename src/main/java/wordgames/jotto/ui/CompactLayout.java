package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import wordgames.jotto.Marks;
import wordgames.jotto.Word;
import wordgames.terminal.Board;
import wordgames.terminal.Frame;
import wordgames.terminal.Size;
import wordgames.terminal.Text;

/** The game in lines, for a window too small for the board. What does not fit gives way from the top. */
record CompactLayout(Scene scene, List<Text> page, List<Text> messages, Text prompt) implements Board {
    static final Size MINIMUM = new Size(20, 3);

    /** The columns of a guess, as in "12. PLANT  hint 2", with the gap after it. */
    private static final int CELL = 20;

    @Override
    public Frame draw(Size window) {
        List<Text> lines = new ArrayList<>(page.isEmpty() ? guesses(window.columns()) : page);
        lines.add(status());
        lines.addAll(messages);
        List<Text> rows = new ArrayList<>();
        lines.forEach(line -> rows.addAll(line.wrapped(window.columns())));
        rows.addAll(prompt.wrapped(window.columns() - Word.LENGTH - 1));
        rows.subList(0, Math.max(0, rows.size() - window.rows())).clear();
        return new Frame(rows, rows.size() - 1);
    }

    private List<Text> guesses(int columns) {
        List<Text> lines = new ArrayList<>();
        scene.sheet()
                .notepad()
                .filter(marks -> !marks.equals(Marks.NONE))
                .ifPresent(marks -> lines.add(Wording.notepad(marks)));
        List<Text> cells = Wording.history(scene.sheet().turns(), Marks.NONE);
        int across = columns / CELL;
        for (int first = 0; first < cells.size(); first += across) {
            lines.add(cells.stream()
                    .skip(first)
                    .limit(across)
                    .map(cell -> cell.alignedLeft(CELL))
                    .reduce(Text.EMPTY, Text::then));
        }
        return lines;
    }

    private Text status() {
        Text turn = Wording.turnNumber(scene.sheet().turnNumber());
        return scene.sheet()
                .secret()
                .map(word -> turn.then("  ").then(Wording.secret(word)))
                .orElse(turn);
    }
}
