package wordgames.dragon.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.testing.Run;

/** Follows the manual's tutorial as its reader would. */
class TutorialTest {
    private static final Pattern BLOCK = Pattern.compile("```(yaml|console)\n((?s:.*?))```");

    private static final String STATE_COUNT = "[\\d,]+ in all";

    @TempDir
    Path folder;

    @Test
    void eachCheckPrintsWhatTheTutorialShowsAndThePuzzleWorks() throws IOException {
        Path file = folder.resolve("lighthouse.yaml");
        StarterWorld.writeTo(file);

        for (MatchResult block : blocksOfPart(0)) {
            if (block.group(1).equals("yaml")) {
                add(block.group(2), file);
            } else {
                assertPrints(block.group(2), file);
            }
        }

        assertThat(Run.of("dragon", "--world", file.toString(), "--debug", "--seed", "1")
                        .typing("teleport cave", "summon oar", "use the oar on the barrel", "take pearl", "score")
                        .play()
                        .out())
                .contains("The lid squeals", "Score: 10 of 25");
    }

    @Test
    void cloakOpensAtEveryStepAndEndsAsTheExample() throws IOException {
        Path file = Files.writeString(folder.resolve("cloak.yaml"), "{}");

        for (MatchResult block : blocksOfPart(1)) {
            add(block.group(2), file);
            assertThat(WorldFiles.open(file.toString()).cover().id()).isEqualTo("cloak");
        }

        assertThat(load(Files.readString(file))).isEqualTo(load(Files.readString(Path.of("examples", "cloak.yaml"))));
    }

    /** How many states there are is the search's own business. */
    private static void assertPrints(String console, Path file) {
        String[] commandAndOutput = console.split("\n", 2);
        String[] arguments = Stream.of(
                        commandAndOutput[0].replace("$ games ", "").split(" "))
                .map(argument -> argument.equals("lighthouse.yaml") ? file.toString() : argument)
                .toArray(String[]::new);

        assertThat(Run.of(arguments).play().out().replaceAll(STATE_COUNT, ""))
                .isEqualTo(commandAndOutput[1].replaceAll(STATE_COUNT, ""));
    }

    private static List<MatchResult> blocksOfPart(int part) throws IOException {
        String tutorial = Files.readString(Path.of("docs", "writing-a-world.md"));
        return BLOCK.matcher(tutorial.split("\n## A whole game", 2)[part])
                .results()
                .toList();
    }

    private static void add(String addition, Path file) throws IOException {
        Object world = merged(load(Files.readString(file)), load(addition));
        Files.writeString(
                file,
                new Dump(DumpSettings.builder()
                                .setDefaultFlowStyle(FlowStyle.BLOCK)
                                .build())
                        .dumpToString(world));
    }

    private static Object merged(Object old, Object addition) {
        if (!(old instanceof Map<?, ?> entries && addition instanceof Map<?, ?> more)) {
            return addition;
        }
        Map<Object, Object> all = new LinkedHashMap<>(entries);
        more.forEach((key, value) -> all.merge(key, value, TutorialTest::merged));
        return all;
    }

    private static Object load(String yaml) {
        return new Load(LoadSettings.builder().build()).loadFromString(yaml);
    }
}
