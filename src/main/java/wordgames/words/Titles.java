package wordgames.words;

import static wordgames.words.Shares.most;

import java.util.List;

/** Finds the rows at the top of a list that are about it, rather than in it. */
final class Titles {
    private static final int MOST_ROWS = 5;

    private Titles() {}

    /** How many of the first rows are titles. The last row is never one. */
    static int count(List<Row> rows, Divider divider) {
        int count = 0;
        while (count < Math.min(MOST_ROWS, rows.size() - 1)) {
            Row row = rows.get(count);
            List<Row> below = rows.subList(count + 1, rows.size());
            boolean isTitle = divider == Divider.SPACES
                    ? !Divider.isTooLongForAPhrase(row.text())
                    : isNoEntry(row) || standsOut(row, below, count == 0);
            if (!isTitle) {
                break;
            }
            count++;
        }
        return count;
    }

    /** Such as {@code Birds:}, {@code Class 4b}, or the line that tells Excel the separator. */
    private static boolean isNoEntry(Row row) {
        return row.isHeading()
                || row.lead().startsWith("sep=")
                || (!row.isMarked() && Cells.wordCount(row.lead()) > 1 && !Cells.isPlayable(row.lead()) && isLone(row));
    }

    /** Whether a row that could be played is unlike those below it. */
    private static boolean standsOut(Row row, List<Row> rowsBelow, boolean isFirst) {
        List<Row> below = rowsBelow.stream()
                .filter(next -> !next.lead().isEmpty() && !isNoEntry(next))
                .toList();
        if (row.isMarked() || below.isEmpty() || (below.size() == 1 && isLone(below.get(0)))) {
            return false;
        }
        int words = Cells.wordCount(row.lead());
        // Under a title, two words that can be played are more likely the first entry.
        boolean isPhrase = words > (!isFirst && Cells.isPlayable(row.lead()) ? 2 : 1);
        boolean isSetApart = isFirst && below.get(0).number() > row.number() + 1;
        if (most(below, Row::isMarked) && (isLone(row) || most(below, Titles::isLone))) {
            return true;
        } else if (below.stream().noneMatch(Titles::isLone)) {
            return isLone(row) && (isPhrase || isSetApart);
        }
        return isPhrase
                && (isLone(row) || below.stream().allMatch(Titles::isLone))
                && (words > 3 ? most(below, next -> Cells.wordCount(next.lead()) <= 2) : most(below, Titles::isOneWord))
                && (isSetApart || below.stream().allMatch(next -> Cells.wordCount(next.lead()) < words));
    }

    private static boolean isOneWord(Row row) {
        return Cells.wordCount(row.lead()) == 1;
    }

    private static boolean isLone(Row row) {
        return row.filled().size() == 1;
    }
}
