package wordgames.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Outcome;
import wordgames.testing.Run;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "this test needs a Unix shell")
class BundleIT {
    private static final String UNPACK_AND_PLAY = """
            set -e
            archive=$(scripts/bundle "$FOLDER")
            mkdir "$FOLDER/odd name" "$FOLDER/path"
            cd "$FOLDER/odd name"
            tar -xzf "$archive"
            cp "$(command -v dirname)" "$(command -v readlink)" "$FOLDER/path"
            ln -s "$PWD/word-games/games" "$FOLDER/path"
            unset JAVA_HOME
            PATH=$FOLDER/path
            echo vozhd | games jotto --seed 1
            echo c | games hangman --server 0 --seed 1
            echo score | games dragon --seed 1
            echo z | games hangman --server 0 --seed 1 --ui-path word-games/examples/console --ui ConsoleUI
            games hangman --ui-path word-games/examples/swing --list-uis
            """;

    @Test
    void theBundlePlaysEveryGameAndLoadsThePlugInsWithNoJavaOnThePath(@TempDir Path folder) {
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", UNPACK_AND_PLAY);
        bash.environment().put("FOLDER", folder.toString());
        bash.environment().put("GAMES_HOME", folder.resolve("home").toString());
        Outcome outcome = Run.finish(bash, new byte[0]);

        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out()).containsSubsequence("VOZHD  hint", "C _ _", "Score: 0 of", "<3 <3", "swing");
    }
}
