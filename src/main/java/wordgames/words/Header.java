package wordgames.words;

import static wordgames.words.Shares.count;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The row that names a table's columns. */
record Header(Row row) {
    /** What a column may hold, and the names for it from the surest down. */
    enum Content {
        WORDS(List.of("word"), List.of("phrase", "term", "answer", "spelling")),
        CLUES(List.of("clue", "hint", "definition"), List.of("meaning", "description")),
        CATEGORIES(List.of("category"), List.of("topic", "theme", "group"));

        @SuppressWarnings("ImmutableEnumChecker") // Both lists are unmodifiable.
        private final List<String> sure;

        /** These are as likely to be words of a list, so one alone does not make a header. */
        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> possible;

        Content(List<String> sure, List<String> possible) {
            this.sure = sure;
            this.possible = possible;
        }
    }

    private static final int LOWEST_ROW = 20;
    private static final int MOST_WORDS_IN_A_NAME = 3;

    /** Looks among the first rows, of which the first {@code titles} are known not to be entries. */
    static Optional<Header> find(List<Row> rows, int titles) {
        for (int index = 0; index < Math.min(LOWEST_ROW, rows.size()); index++) {
            Header header = new Header(rows.get(index));
            List<Row> below = rows.subList(index + 1, rows.size());
            boolean isTop = index <= titles
                    || (header.width() > 1
                            && rows.subList(titles, index).stream()
                                    .allMatch(above -> above.filled().size() == 1));
            if (header.isUnmistakable(below) || (isTop && !below.isEmpty() && header.isLikely(below))) {
                return Optional.of(header);
            }
        }
        return Optional.empty();
    }

    /** The column with this content, or -1. */
    int column(Content content) {
        List<String> names = names();
        return Stream.concat(content.sure.stream(), content.possible.stream())
                .mapToInt(names::indexOf)
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
    }

    private boolean isUnmistakable(List<Row> below) {
        int named = count(List.of(Content.values()), content -> column(content) >= 0);
        return named >= 2 && (below.isEmpty() ? named == width() : 3 * named >= width());
    }

    private boolean isLikely(List<Row> below) {
        List<String> names = names();
        if (width() == 1) {
            return names.contains("word");
        }
        boolean hasSureName = Stream.of(Content.values())
                .anyMatch(content -> content.sure.stream().anyMatch(names::contains));
        return (hasSureName && names.stream().allMatch(name -> Cells.wordCount(name) <= MOST_WORDS_IN_A_NAME))
                || IntStream.range(0, names.size()).anyMatch(column -> namesNumbers(column, below));
    }

    private boolean namesNumbers(int column, List<Row> below) {
        return Cells.isText(row.cell(column))
                && below.stream().allMatch(next -> !next.cell(column).isEmpty() && !Cells.isText(next.cell(column)));
    }

    private int width() {
        return row.filled().size();
    }

    /** In lower case and the singular. */
    private List<String> names() {
        return row.cells().stream()
                .map(cell -> Folding.spelling(Cells.bare(cell)))
                .map(name -> name.endsWith(":") ? name.substring(0, name.length() - 1) : name)
                .map(name -> name.endsWith("s") ? name.substring(0, name.length() - 1) : name)
                .map(name -> name.equals("categorie") ? "category" : name)
                .toList();
    }
}
