package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

class DragonNewCommandTest {
    @TempDir
    private Path folder;

    @Test
    void writesACommentedWorldThatPassesTheCheckWithNothingToReport() {
        Path file = folder.resolve("my world.yaml");

        assertThat(Run.of("dragon", "new", file.toString()).play().out()).startsWith("Wrote " + file);
        assertThat(file).content().startsWith("# ").contains("\nid: my-world ");
        assertThat(Run.of("dragon", "check", file.toString(), "--seeds", "1")
                        .play()
                        .out())
                .startsWith("No dead ends")
                .endsWith("0 errors, 0 warnings, 0 pieces of advice.\n");
    }

    @Test
    void suggestedCommandsNameTheFileEvenIfItHasASpaceOrABuiltInName() {
        assertThat(DragonNewCommand.asArgument(Path.of("my world.yaml"))).isEqualTo("\"my world.yaml\"");
        assertThat(DragonNewCommand.asArgument(Path.of("cellar")))
                .isEqualTo(Path.of(".", "cellar").toString());
    }

    @Test
    void neverReplacesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), "a year's work");

        assertThat(Run.of("dragon", "new", file.toString()).play())
                .isEqualTo(new Outcome(1, "", "Cannot write " + file + ": it already exists; choose another name.\n"));
        assertThat(file).hasContent("a year's work");
    }

    @Test
    void missingFolderIsAnErrorThatNamesTheFile() {
        String file = folder.resolve("absent").resolve("mine.yaml").toString();
        Outcome outcome = Run.of("dragon", "new", file).play();

        assertThat(outcome.err()).startsWith("Cannot write " + file);
        assertThat(outcome.exitCode()).isEqualTo(1);
    }
}
