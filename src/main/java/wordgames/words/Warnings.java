package wordgames.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The remarks that a game passes on to its player: the first few in full, and then how many more there are. */
final class Warnings {
    private static final int IN_FULL = 5;

    private final String fileName;
    private final List<Remark> first = new ArrayList<>();
    private int others;

    Warnings(String fileName) {
        this.fileName = fileName;
    }

    void add(Remark remark) {
        if (remark instanceof Remark.Decision) {
            return;
        } else if (first.size() < IN_FULL) {
            first.add(remark);
        } else {
            others++;
        }
    }

    Optional<Remark.Skipped> firstSkipped() {
        return first.stream()
                .filter(Remark.Skipped.class::isInstance)
                .map(Remark.Skipped.class::cast)
                .findFirst();
    }

    List<String> sentences() {
        List<String> all = new ArrayList<>();
        for (Remark remark : first) {
            all.add(remark.describe(fileName));
        }
        if (others > 0) {
            all.add(fileName + ": skipped " + others + (others == 1 ? " more line" : " more lines")
                    + "; \"wordlist check\" lists them all.");
        }
        return List.copyOf(all);
    }
}
