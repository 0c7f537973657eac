package wordgames.words;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Where in a row the words are. */
sealed interface Arrangement {
    /** Hands over the row's entries as they are written, not yet judged. */
    void pick(Row row, Consumer<ListedWord> receiver);

    /** Each cell is a word, and numbers are passed over. */
    record EveryCell() implements Arrangement {
        /** Rows that are typed by hand mix their separators, begin with a label and end with a full stop. */
        private static final Pattern SEPARATOR = Pattern.compile("[,;\\t\\n]");

        @Override
        public void pick(Row row, Consumer<ListedWord> receiver) {
            for (String cell : row.cells()) {
                for (String part : SEPARATOR.split(cell.substring(cell.indexOf(':') + 1), -1)) {
                    String word = Cells.bare(Lines.trimmed(part));
                    if (Cells.isText(word)) {
                        receiver.accept(
                                ListedWord.of(word.endsWith(".") ? word.substring(0, word.length() - 1) : word));
                    }
                }
            }
        }
    }

    /**
     * A row is one entry. A column that the table lacks is -1.
     *
     * @param width cells past this many belong to a clue in the last column, whose commas nobody put in quotes
     */
    record Table(int words, int clues, int categories, int width) implements Arrangement {
        @Override
        public void pick(Row row, Consumer<ListedWord> receiver) {
            String word = Cells.bare(row.cell(words));
            if (!word.isEmpty() || !row.lead().isEmpty()) {
                receiver.accept(new ListedWord(word, clue(row), row.cell(categories)));
            }
        }

        private String clue(Row row) {
            List<String> cells = row.cells();
            return clues == width - 1 && cells.size() > width
                    ? String.join(", ", new Row(row.number(), cells.subList(clues, cells.size())).filled())
                    : row.cell(clues);
        }
    }
}
