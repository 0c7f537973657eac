package wordgames.dragon.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.file.WorldFiles;

/** An author's own phrases are matched as written, whatever the parser would make of them elsewhere. */
class PasswordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"we're closed", "its a trap", "open up it's me", "you know i can't", "he's here", "don't panic"})
    void passwordMayHoldAContraction(String password, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("door.yaml"), """
                format: 1
                id: door
                title: The Door
                strength: 5
                rooms:
                  hall:
                    name: Hall
                    description: A hall.
                    actions:
                      - {verbs: ["say PASSWORD"], message: Enter., effects: {win: Curtain.}}
                """.replace("PASSWORD", password));

        assertThat(new Conversation(WorldFiles.open(file.toString()), 1, false).say("say " + password))
                .startsWith("Enter.");
    }
}
