package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Players' saves refer to these ids. Add each new one to its world's list, and never take one off. */
class BuiltInIdsTest {
    @ParameterizedTest
    @ValueSource(strings = "cellar")
    void builtInWorldNeverDropsOrRenamesAnId(String name) throws IOException {
        List<String> promised = Files.readAllLines(Path.of("src/test/resources/worlds/ids", name + ".txt"));

        assertThat(idsOf(RawYaml.of("src/main/resources/worlds/" + name + ".yaml")))
                .containsExactlyInAnyOrderElementsOf(promised);
    }

    private static List<String> idsOf(RawYaml world) {
        List<String> ids = new ArrayList<>();
        for (String list : List.of("rooms", "portals", "artifacts", "creatures", "triggers", "scores")) {
            world.get(list).keys().forEach(id -> ids.add(list + "/" + id));
        }
        world.get("flags").texts().forEach(flag -> ids.add("flags/" + flag));
        for (String room : world.get("rooms").keys()) {
            world.get("rooms").get(room).get("scenery").keys().forEach(id -> ids.add("rooms/" + room + "/" + id));
        }
        return ids;
    }
}
