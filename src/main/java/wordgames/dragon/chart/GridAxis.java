package wordgames.dragon.chart;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Turns a sheet's columns, or its rows, into places on the screen. Each is as big as its biggest box. */
final class GridAxis {
    /** From the first screen position of a column or row to its last. */
    record Span(int first, int last) {
        /** The start, middle or end, for a side of -1, 0 or 1. */
        int at(int side) {
            return side == 0 ? (first + last) / 2 : side < 0 ? first : last;
        }

        int size() {
            return last - first + 1;
        }
    }

    private final NavigableMap<Integer, Span> spans = new TreeMap<>();
    private final int length;

    /** Half a gap is left at each end, for the exits that lead off the sheet. */
    GridAxis(Map<Integer, Integer> sizes, int gap) {
        int next = gap / 2;
        for (Map.Entry<Integer, Integer> size : new TreeMap<>(sizes).entrySet()) {
            spans.put(size.getKey(), new Span(next, next + size.getValue() - 1));
            next += size.getValue() + gap;
        }
        length = next - gap / 2;
    }

    Span span(int index) {
        return Objects.requireNonNull(spans.get(index));
    }

    int length() {
        return length;
    }
}
