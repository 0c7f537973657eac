import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The results, printed as a Markdown table as they come. */
final class Table {
    private boolean allMet = true;

    void begin() throws IOException {
        System.out.println(format(
                "Measured on %s with %d cores, %s, JDK %s.%n",
                processor(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("java.version")));
        System.out.println("| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|");
    }

    void heading(String title) {
        System.out.println("| **" + title + "** | | | | |");
    }

    void row(String what, String measured, String baseline, String target, boolean met) {
        allMet &= met;
        System.out.println("| " + String.join(" | ", what, measured, baseline, target, met ? "yes" : "**no**") + " |");
    }

    boolean allMet() {
        return allMet;
    }

    static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    private static String processor() throws IOException {
        return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
    }
}
