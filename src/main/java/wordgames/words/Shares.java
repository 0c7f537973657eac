package wordgames.words;

import java.util.List;
import java.util.function.Predicate;

/** A list's form is judged by most of its lines, so that a title or one odd line does not sway it. */
final class Shares {
    private Shares() {}

    static <T> int count(List<T> items, Predicate<T> test) {
        int count = 0;
        for (T item : items) {
            count += test.test(item) ? 1 : 0;
        }
        return count;
    }

    static <T> boolean most(List<T> items, Predicate<T> test) {
        return 2 * count(items, test) > items.size();
    }
}
