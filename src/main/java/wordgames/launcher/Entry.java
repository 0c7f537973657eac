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
    record Start(String label, String commandLine, boolean endsInText) implements Entry {
        List<String> arguments() {
            return List.of(commandLine.split(" "));
        }
    }

    /** Offers up to nine more entries, one to a digit. */
    record Menu(String label, List<Entry> entries) implements Entry {}
}
