package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class WordListCommandTest {
    private Path file;

    @BeforeEach
    void nameFile(@TempDir Path folder) {
        file = folder.resolve("words.txt");
    }

    @Test
    void aCleanListPasses() throws IOException {
        assertThat(check("cat\nCat\ndog\n"))
                .isEqualTo(new Outcome(0, file + ": 2 usable words, 0 lines skipped.\n", ""));
    }

    @Test
    void everySkippedLineIsListedAndTheCheckFails() throws IOException {
        Outcome outcome = check("cat\n" + "100%s\033[2J\n".repeat(7));

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.lines())
                .hasSize(8)
                .endsWith(
                        file + ", line 8: skipped \"100%s^[[2J\": it must use only the letters A to Z.",
                        file + ": 1 usable word, 7 lines skipped.");
    }

    @Test
    void eachDecisionGetsALineAndIsNoFault() throws IOException {
        assertThat(check("Class 4b;;\nTopic;Hint;Word\nfood;a cold treat;Ice Cream\n"))
                .isEqualTo(new Outcome(0, """
                        FILE: line 1, "Class 4b", is a title.
                        FILE: line 2 is a header: the words are under "Word", the clues under "Hint", \
                        the categories under "Topic".
                          ice cream (food): a cold treat
                        FILE: 1 usable word, 0 lines skipped.
                        """.replace("FILE", file.toString()), ""));
    }

    @Test
    void jottosRuleAppliesWhenAskedFor() throws IOException {
        Files.writeString(file, "crane\ntours\n");

        assertThat(Run.of("wordlist", "check", "--game", "jotto", file.toString())
                        .play()
                        .lines())
                .containsExactly(
                        file + ", line 2: skipped \"tours\": it must not end in S.",
                        file + ": 1 usable word, 1 line skipped.");
    }

    @Test
    void anEmptyListFailsWithTheFormat() throws IOException {
        Outcome outcome = check("");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).contains("no usable word", "1 to 30 letters");
    }

    @Test
    void aMissingFileFails() {
        assertThat(Run.of("wordlist", "check", file.toString()).play())
                .isEqualTo(new Outcome(1, "", "Cannot read " + file + ": there is no such file; check the name.\n"));
    }

    @Test
    void leavingOutTheSubcommandOrTheFileIsWrongUsage() {
        assertThat(Run.of("wordlist").play().exitCode()).isEqualTo(2);
        assertThat(Run.of("wordlist", "check").play().exitCode()).isEqualTo(2);
    }

    private Outcome check(String text) throws IOException {
        return Run.of("wordlist", "check", Files.writeString(file, text).toString())
                .play();
    }
}
