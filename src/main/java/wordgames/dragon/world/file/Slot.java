package wordgames.dragon.world.file;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A place in an author's text for the value of a counter or a secret: {@code {thief}}, {@code {Thief.name}}.
 *
 * @param part empty for the option's own id
 */
record Slot(String name, String part, boolean capital) {
    static final Pattern PATTERN = Pattern.compile("\\{([A-Za-z0-9][a-z0-9-]*(?:\\.[a-z0-9-]+)?)}");

    /** Takes what stands between the braces. */
    static Slot of(String written) {
        String lower = written.toLowerCase(Locale.ROOT);
        int dot = lower.indexOf('.');
        boolean capital = !lower.equals(written);
        return dot < 0
                ? new Slot(lower, "", capital)
                : new Slot(lower.substring(0, dot), lower.substring(dot + 1), capital);
    }
}
