package wordgames.words;

import static wordgames.words.Remark.quoted;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.words.Arrangement.EveryCell;
import wordgames.words.Arrangement.Table;
import wordgames.words.Header.Content;
import wordgames.words.Remark.Decision;
import wordgames.words.Remark.Doubt;

/**
 * How a list is laid out, as its first rows show.
 *
 * @param lastTitleLine the entries begin after this line
 * @param header the cells of the header, which a table of several pages repeats; empty if there is none
 */
record ListForm(int lastTitleLine, List<String> header, Arrangement arrangement) {
    private static final int NONE = -1;

    /** Tells {@code remarks} each thing that it decides. */
    static ListForm of(List<Row> rows, Divider divider, Consumer<Remark> remarks) {
        int titleCount = Titles.count(rows, divider);
        Optional<Header> header = divider == Divider.SPACES ? Optional.empty() : Header.find(rows, titleCount);
        List<Row> titles =
                rows.subList(0, header.map(found -> rows.indexOf(found.row())).orElse(titleCount));
        titles.forEach(title -> remarks.accept(title(title)));
        int start = titles.size() + (header.isPresent() ? 1 : 0);
        List<Row> body =
                rows.stream().skip(start).filter(row -> !row.isHeading()).toList();
        return new ListForm(
                start == 0 ? 0 : rows.get(start - 1).number(),
                header.map(found -> found.row().cells()).orElse(List.of()),
                header.isPresent() ? named(header.get(), body, remarks) : unnamed(body, divider, remarks));
    }

    static Decision title(Row row) {
        return new Decision("line " + row.number() + ", " + quoted(row.text()) + ", is a title");
    }

    private static Table named(Header header, List<Row> body, Consumer<Remark> remarks) {
        int clues = header.column(Content.CLUES);
        int categories = header.column(Content.CATEGORIES);
        int words = header.column(Content.WORDS);
        if (words == NONE) {
            words = wordColumn(Column.ofText(body).stream()
                    .filter(column -> column.index() != clues && column.index() != categories)
                    .toList());
        }
        Row names = header.row();
        remarks.accept(new Decision("line " + names.number() + " is a header: "
                + (words == NONE ? "no column holds words" : "the words are under " + quoted(names.cell(words)))
                + (clues == NONE ? "" : ", the clues under " + quoted(names.cell(clues)))
                + (categories == NONE ? "" : ", the categories under " + quoted(names.cell(categories)))));
        return new Table(words, clues, categories, names.cells().size());
    }

    private static Arrangement unnamed(List<Row> body, Divider divider, Consumer<Remark> remarks) {
        if (divider == Divider.NUMBERS
                || body.stream().anyMatch(row -> row.isMarked() && !row.lead().isEmpty())) {
            remarks.accept(new Decision("numbers and bullets are passed over"));
        }
        if (divider == Divider.DASHES || divider == Divider.NUMBERS) {
            if (body.stream().anyMatch(row -> row.filled().size() > 1)) {
                remarks.accept(new Decision("what follows a dash or a colon is the word's clue"));
            }
            return new Table(0, 1, NONE, 2);
        }
        List<Column> columns = Column.ofText(body);
        if (divider != Divider.SPACES && isTable(body, columns)) {
            return table(body, columns, remarks);
        }
        String every = "every word between " + divider.name().toLowerCase(Locale.ROOT) + " is played";
        boolean mayBePairs = divider != Divider.SPACES && columns.size() == 2 && body.size() > 1 && isEven(body);
        remarks.accept(
                mayBePairs
                        ? new Doubt(every + "; if the second column holds clues, head the columns Word and Clue")
                        : new Decision(every));
        return new EveryCell();
    }

    /** Rows of words differ from a table in that their columns are all alike. */
    private static boolean isTable(List<Row> body, List<Column> columns) {
        if (columns.size() < 2) {
            return !columns.isEmpty()
                    && body.stream().allMatch(row -> Shares.count(row.cells(), Cells::isText) <= 1)
                    && isEven(body);
        } else if (body.size() == 1) {
            return columns.size() == 2 && Cells.wordCount(columns.get(1).cells().get(0)) > 2;
        }
        return isEven(body)
                ? columns.stream().anyMatch(column -> column.isProse() || column.isRepetitive())
                : columns.get(1).isProse();
    }

    private static Table table(List<Row> body, List<Column> columns, Consumer<Remark> remarks) {
        int words = wordColumn(columns);
        int clues = columns.stream()
                .filter(column -> column.index() != words)
                .min(Comparator.comparing((Column column) -> !column.isProse())
                        .thenComparing(column -> column.index() < words))
                .map(Column::index)
                .orElse(NONE);
        remarks.accept(new Decision("there is no header: the words are in column " + (words + 1)
                + (clues == NONE ? "" : ", the clues in column " + (clues + 1))));
        if (body.size() > 2 && body.stream().allMatch(row -> hasProse(row, clues) != row.equals(body.get(0)))) {
            remarks.accept(new Doubt("line " + body.get(0).number() + " is played, though it is unlike the rest;"
                    + " if it is a title or a header, head the columns Word and Clue"));
        }
        int width = body.stream().mapToInt(row -> row.cells().size()).min().orElse(0);
        return new Table(words, clues, NONE, Math.max(width, Math.max(words, clues) + 1));
    }

    private static boolean hasProse(Row row, int column) {
        return Cells.wordCount(row.cell(column)) > 1;
    }

    /** The first column of words, or failing that of phrases, or failing that of anything. */
    private static int wordColumn(List<Column> columns) {
        return Stream.<Predicate<Column>>of(
                        column -> column.holdsEntries(2) && !column.isRepetitive(),
                        column -> column.holdsEntries(WordRule.LONGEST_WORD),
                        column -> true)
                .flatMap(test -> columns.stream().filter(test))
                .findFirst()
                .map(Column::index)
                .orElse(NONE);
    }

    private static boolean isEven(List<Row> rows) {
        return rows.stream().map(row -> row.cells().size()).distinct().count() == 1;
    }
}
