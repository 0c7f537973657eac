package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.World;

/** Players' saves refer to these ids. Add each new one to its world's list, and never take one off. */
class BuiltInIdsTest {
    @ParameterizedTest
    @ValueSource(strings = {"cellar", "dragon"})
    void builtInWorldNeverDropsOrRenamesAnId(String name) throws IOException {
        List<String> promised = Files.readAllLines(Path.of("src/test/resources/worlds/ids", name + ".txt"));

        List<String> present = idsOf(RawYaml.of("src/main/resources/worlds/" + name + ".yaml"));
        present.addAll(actionsOf(WorldFiles.open(name)));

        assertThat(present).containsExactlyInAnyOrderElementsOf(promised);
    }

    /** A save names a spent action by its owner and its first word, so those must stay too. */
    private static List<String> actionsOf(World world) {
        return Stream.of(
                        world.rooms().stream().map(Room::actions),
                        world.things().stream().map(Thing::actions),
                        world.monsters().stream().map(Monster::topics))
                .flatMap(lists -> lists.flatMap(List::stream))
                .map(Action::script)
                .filter(script -> !script.effects().isEmpty())
                .map(script -> "actions/" + script.key())
                .distinct()
                .toList();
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
