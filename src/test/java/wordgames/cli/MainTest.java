package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class MainTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            jotto --sed 1          | Unknown option '--sed' (did you mean '--seed'?)
            jotto --seed x         | 'x' is not a whole number
            jotto --seed           | --seed
            jotto --seed 1 reverse | Options such as --seed go after 'reverse'
            @pom.xml               | Unknown command '@pom.xml'
            stats %s               | Unexpected argument '%s'
            """)
    void wrongUsageIsOneLineAndExitCode2(String commandLine, String complaint) {
        Outcome outcome = Run.of(commandLine.split(" ")).play();
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1).contains(complaint, "--help");
    }

    @Test
    void aFailureIsOneHarmlessLineAndExitCode1() {
        Outcome outcome = Run.of("wordlist", "check", "no-such-file").play();
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains("no-such-file");
        assertThat(Run.of("\u001b[2J").play().err()).contains("^[[2J").doesNotContain("\u001b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jotto", "hangman", "dragon", "wordserver", "wordlist", "stats"})
    void everyCommandIsListedAndHasHelp(String command) {
        assertThat(Run.of("--help").play().out()).contains("  " + command + " ");
        Outcome help = Run.of(command, "--help").play();
        assertThat(help.exitCode()).isZero();
        assertThat(help.out()).startsWith("Usage: games " + command);
    }

    @Test
    void aPipedRunReportsASeedThatRepeatsIt() {
        Outcome first = Run.of("jotto").typing("#####").play();
        assertThat(first.err()).matches("Seed: \\d+\n");
        Outcome again = Run.of("jotto", "--seed", first.err().replaceAll("\\D", ""))
                .typing("#####")
                .play();
        assertThat(again).isEqualTo(new Outcome(0, first.out(), ""));
    }
}
