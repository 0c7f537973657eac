package wordgames.testing;

import java.util.List;

/** How a run ended. Line ends are {@code \n} on every system. */
public record Outcome(int exitCode, String out, String err) {
    public Outcome {
        out = out.replace(System.lineSeparator(), "\n");
        err = err.replace(System.lineSeparator(), "\n");
    }

    public List<String> lines() {
        return out.lines().toList();
    }
}
