package wordgames.dragon.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgames.testing.Run;

/** Follows the manual's tutorial as its reader would. */
class TutorialTest {
    private static final Pattern BLOCK = Pattern.compile("```(yaml|console)\n(.*)\n((?s:.*?))```");
    private static final Pattern NEXT_SECTION = Pattern.compile("^\\w", Pattern.MULTILINE);

    @Test
    void eachCheckPrintsWhatTheTutorialShowsAndThePuzzleWorks(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("lighthouse.yaml");
        StarterWorld.writeTo(file);
        List<MatchResult> blocks = BLOCK.matcher(Files.readString(Path.of("docs", "writing-a-world.md")))
                .results()
                .toList();

        for (MatchResult block : blocks) {
            if (block.group(1).equals("yaml")) {
                Files.writeString(file, withAddition(Files.readString(file), block.group(2), block.group(3)));
                continue;
            }
            if (block.equals(blocks.get(blocks.size() - 1))) {
                Files.writeString(file, Files.readString(file).replace("unexamined: []", "unexamined: [wreckers]"));
            }
            assertThat(Run.of("dragon", "check", file.toString()).play().out()).isEqualTo(block.group(3));
        }

        assertThat(Run.of("dragon", "--world", file.toString(), "--debug", "--seed", "1")
                        .typing("teleport cave", "summon oar", "use the oar on the barrel", "take pearl", "score")
                        .play()
                        .out())
                .contains("The lid squeals", "Score: 10 of 25");
    }

    private static String withAddition(String world, String section, String lines) {
        int body = world.indexOf("\n" + section + "\n") + section.length() + 2;
        int end = NEXT_SECTION
                .matcher(world)
                .region(body, world.length())
                .results()
                .findFirst()
                .orElseThrow()
                .start();
        return world.substring(0, end) + lines + world.substring(end);
    }
}
