package wordgames.words;

import static wordgames.words.Shares.most;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The filled cells of one column in a file's first rows, which tell what it holds when no header does. */
record Column(int index, List<String> cells) {
    /** A table is not this wide, though a row of words may be. */
    private static final int MOST_COLUMNS = 50;

    /** The columns that hold more than numbers, from the left. */
    static List<Column> ofText(List<Row> rows) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return IntStream.range(0, Math.min(width, MOST_COLUMNS))
                .mapToObj(index -> new Column(
                        index,
                        rows.stream()
                                .map(row -> Cells.bare(row.cell(index)))
                                .filter(cell -> !cell.isEmpty())
                                .toList()))
                .filter(column -> most(column.cells(), Cells::isText))
                .toList();
    }

    boolean isProse() {
        return most(cells, cell -> Cells.wordCount(cell) > 1);
    }

    /** Whether it repeats itself, as a column of categories or parts of speech does. */
    boolean isRepetitive() {
        return 3 * Set.copyOf(cells).size() <= 2 * cells.size();
    }

    /** Whether most of its cells could be played, and have at most so many words. */
    boolean holdsEntries(int mostWords) {
        return most(cells, cell -> Cells.isPlayable(cell) && Cells.wordCount(cell) <= mostWords);
    }
}
