package wordgames.jotto.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class SolverStrengthIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** The benchmark holds the baseline. Its counts of guesses are exact, unlike its times. */
    @Test
    void beatsOneStepEntropyByOnePercentAndNeverNeedsMoreThanTen() {
        Outcome bench =
                Run.finish(new ProcessBuilder(JAVA, "-cp", "target/games.jar", "scripts/JottoBench.java"), new byte[0]);
        assertThat(bench.exitCode()).as(bench.err()).isZero();

        String[] builtIn = bench.lines().get(1).split(" +", -1);
        double entropyMean = Double.parseDouble(builtIn[2]);
        assertThat(Double.parseDouble(builtIn[4])).as("mean").isLessThan(0.99 * entropyMean);
        assertThat(Integer.parseInt(builtIn[5])).as("worst").isLessThanOrEqualTo(10);
    }
}
