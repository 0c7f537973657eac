package wordgames.launcher;

import java.util.List;

/** A line of a menu. */
sealed interface Entry {
    String label();

    /**
     * Runs a command.
     *
     * @param endsInText whether its last words must be read before the menu hides them
     */
    record Start(String label, List<String> arguments, boolean endsInText) implements Entry {}

    /** Offers more entries, each under the key that stands at the same place in {@code keys}. */
    record Menu(String label, List<Entry> entries, String keys) implements Entry {
        static final String DIGITS = "123456789";

        Menu(String label, List<Entry> entries) {
            this(label, entries, DIGITS.substring(0, entries.size()));
        }
    }
}
