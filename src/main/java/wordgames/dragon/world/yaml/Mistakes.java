package wordgames.dragon.world.yaml;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import wordgames.Failure;
import wordgames.command.Spelling;

/** The mistakes found in one file, so that its author hears of them all in one go. */
public final class Mistakes {
    private record Mistake(int line, String text) {}

    private static final int FEW_ENOUGH_TO_LIST = 24;

    private final String file;
    private final Set<Mistake> found = new LinkedHashSet<>();

    public Mistakes(String file) {
        this.file = file;
    }

    void add(int line, String text) {
        found.add(new Mistake(line, text));
    }

    /** For a mistake past which nothing can be read. */
    Failure fatal(int line, String text) {
        add(line, text);
        return report();
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw report();
        }
    }

    private Failure report() {
        return new Failure(found.stream()
                .sorted(Comparator.comparingInt(Mistake::line))
                .map(mistake -> file + ":" + mistake.line() + ": " + mistake.text())
                .collect(Collectors.joining("\n")));
    }

    /** The end of a sentence about a word that is not among those known: its likely spelling, or else the choices. */
    public static String likelyFix(String written, Collection<String> known, String otherwise) {
        List<String> near = Spelling.nearest(written.toLowerCase(Locale.ROOT), known);
        if (!near.isEmpty()) {
            return "did you mean \"" + String.join("\" or \"", near) + "\"?";
        }
        return known.isEmpty() || known.size() > FEW_ENOUGH_TO_LIST
                ? otherwise + "."
                : otherwise + ", or use one of: " + String.join(", ", known) + ".";
    }
}
