package wordgames.words;

import java.util.List;

/** A line divided into trimmed cells, of which at least one is filled. */
record Row(int number, List<String> cells) {
    /** Empty if the row does not reach so far. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    List<String> filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** The first cell that is more than a number, without its bullet or quotes; empty if there is none. */
    String lead() {
        return cells.stream().filter(Cells::isText).findFirst().map(Cells::bare).orElse("");
    }

    /** Whether it begins with a bullet or an item's number, be that in a cell of its own. */
    boolean isMarked() {
        String first = filled().get(0);
        return !Cells.isText(first) || !Cells.unmarked(first).equals(first);
    }

    /** Whether it is one text that ends in a colon, such as {@code Birds:}. */
    boolean isHeading() {
        for (int column = cells.size() - 1; column >= 0; column--) {
            if (!cells.get(column).isEmpty()) {
                return cells.get(column).endsWith(":") && filled().size() == 1;
            }
        }
        return false;
    }

    /** Whether a quoted cell goes on into lines that look like rows, as it does when the quote is never closed. */
    boolean runsOn() {
        for (String cell : cells) {
            int lineEnd = Math.max(cell.indexOf('\n'), cell.indexOf('\r'));
            if (lineEnd >= 0 && Divider.isSeparated(cell.substring(lineEnd))) {
                return true;
            }
        }
        return false;
    }

    String text() {
        return String.join(" ", filled());
    }
}
