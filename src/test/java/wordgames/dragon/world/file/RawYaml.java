package wordgames.dragon.world.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import wordgames.storage.TextFile;

/** Any number of nodes of a YAML or JSON file, read without our reader so that they can be held against it. */
record RawYaml(List<?> nodes) {
    static RawYaml of(String file) {
        return new RawYaml(List.of(load(TextFile.read(Path.of(file), 1))));
    }

    /** As an editor reads it: by the core schema of YAML 1.2. */
    static Object load(String text) {
        return new Load(LoadSettings.builder()
                        .setSchema(new CoreSchema())
                        .setMaxAliasesForCollections(Integer.MAX_VALUE)
                        .build())
                .loadFromString(text);
    }

    /** What stands under any of the keys, with lists taken apart. */
    RawYaml get(String... keys) {
        return new RawYaml(maps().flatMap(
                        map -> Stream.of(keys).filter(map::containsKey).map(map::get))
                .flatMap(node -> node instanceof List<?> list ? list.stream() : Stream.of(node))
                .toList());
    }

    List<String> keysAtAnyDepth() {
        List<String> keys = keys();
        return keys.isEmpty()
                ? keys
                : Stream.concat(keys.stream(), get(keys.toArray(String[]::new)).keysAtAnyDepth().stream())
                        .toList();
    }

    List<String> keys() {
        return maps().flatMap(map -> map.keySet().stream())
                .map(String::valueOf)
                .distinct()
                .toList();
    }

    List<String> texts() {
        return nodes.stream().map(String::valueOf).toList();
    }

    private Stream<Map<?, ?>> maps() {
        return nodes.stream().filter(Map.class::isInstance).map(node -> (Map<?, ?>) node);
    }
}
