package wordgames.words;

import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Lets one category through, or all if none is named, and remembers the others so as to offer them. */
final class CategoryFilter {
    private static final int MOST_OFFERED = 30;

    private final Optional<String> wanted;
    private final SortedSet<String> refused = new TreeSet<>();

    CategoryFilter(Optional<String> wanted) {
        this.wanted = wanted.map(CategoryFilter::key);
    }

    boolean admits(String category) {
        if (wanted.isEmpty() || wanted.get().equals(key(category))) {
            return true;
        } else if (refused.size() < MOST_OFFERED) {
            refused.add(key(category));
        }
        return false;
    }

    /** Why a list from which nothing was admitted cannot be played; empty if nothing was refused either. */
    Optional<String> refusal(String listName) {
        String offer = String.join(", ", refused.tailSet(" "));
        return wanted.filter(name -> !refused.isEmpty())
                .map(name -> listName + " has no category " + Remark.quoted(name) + "; "
                        + (offer.isEmpty() ? "give it a column headed Category." : "choose from " + offer + "."));
    }

    /** A column that is typed by hand has {@code Birds}, {@code birds} and {@code birds.} for one category. */
    private static String key(String category) {
        String name = Folding.spelling(category);
        return name.endsWith(".") ? name.substring(0, name.length() - 1) : name;
    }
}
