package wordgames.words;

import java.util.List;
import java.util.Locale;

/** How hard a secret should be. Each game ranks its words in its own way, and a level is a third of that ranking. */
public enum Level {
    EASY,
    NORMAL,
    HARD;

    /** This level's share of the words; never empty, however short the list. */
    public <T> List<T> share(List<T> easiestFirst) {
        int size = easiestFirst.size();
        int from = size * thirdsBefore() / 3;
        int to = size * (thirdsBefore() + 1) / 3;
        return easiestFirst.subList(from, Math.max(to, from + 1));
    }

    /** The name as the command line and the records spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private int thirdsBefore() {
        return switch (this) {
            case EASY -> 0;
            case NORMAL -> 1;
            case HARD -> 2;
        };
    }
}
