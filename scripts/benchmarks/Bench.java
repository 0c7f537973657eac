import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named sections against the jar in a scratch folder. {@code scripts/bench} sets that up. */
final class Bench {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private interface Section {
        void measure() throws Exception;
    }

    public static void main(String[] args) throws Exception {
        Path scratch = Path.of(args[0]);
        Path jar = scratch.resolve("games.jar");
        Table table = new Table();
        SizeBench sizes = new SizeBench(jar, scratch, table);
        Map<String, Section> sections = new LinkedHashMap<>();
        sections.put("start", () -> StartBench.measure(jar, table));
        sections.put("turns", () -> TurnBench.measure(jar, table));
        sections.put("memory", sizes::memory);
        sections.put("scale", sizes::scale);
        sections.put("check", () -> CheckBench.measure(jar, scratch, table));
        sections.put("limits", sizes::limits);
        sections.put("server", () -> ServerBench.measure(jar, scratch, table));

        List<String> named = List.of(args).subList(1, args.length);
        if (!sections.keySet().containsAll(named)) {
            System.err.println("Choose sections from: " + String.join(", ", sections.keySet()) + ".");
            System.exit(2);
        }
        table.begin();
        for (String name : named.isEmpty() ? sections.keySet() : named) {
            sections.get(name).measure();
        }
        System.exit(table.allMet() ? 0 : 1);
    }
}
