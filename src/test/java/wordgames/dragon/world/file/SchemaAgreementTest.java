package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.Failure;

/** Gives every key every sort of value, and holds the schema's verdict to the reader's. */
class SchemaAgreementTest {
    private static final JsonSchema SCHEMA = JsonSchema.of("docs/world.schema.json");

    private static final List<String> VALUES = List.of(
            "",
            "null",
            "~",
            "''",
            "[]",
            "{}",
            "0",
            "1",
            "-1",
            "101",
            "200000",
            "0x14",
            "2.5",
            "'7'",
            "true",
            "'True'",
            "East",
            "Locked",
            "hall",
            "'Two words.'",
            "['hall', 'x']",
            "[null]",
            "[['x']]",
            "{x: 1}",
            "{x: hall}",
            "{x: ['y']}",
            "{text: A.}",
            "{has: 101}");

    /** What the reader says of a value's shape. The rest is of its meaning, such as an unknown id, which no schema can know. */
    private static final Pattern OF_SHAPE = Pattern.compile(
            "but must be|cannot be|has no \"|has nothing after|unknown (key|effect)|for nothing at all|does not look like");

    private static final String BASE = """
            format: 2
            id: w
            title: W
            flags: [x]
            counters: {x: {max: 100000}}
            rooms: {hall: {name: H, description: H., actions: {verbs: x, message: X., effects: {win: W.}}}}
            artifacts: {101: {description: K.}}
            """;

    /** A world with one entry of each section, in which {@code %s} stands for that entry's keys. */
    private static String frame(Section section) {
        String creature = BASE + "creatures: {c: {description: C., strength: 1, %s}}";
        return switch (section) {
            case WORLD -> "{%s}";
            case COUNTER -> BASE.replace("{max: 100000}", "{%s}");
            case SECRET -> BASE + "secrets: {s: {%s}}";
            case SCORE -> BASE + "scores: {s: {%s}}";
            case PASSAGE -> BASE + "intro: [{%s}]";
            case ROOM -> BASE.replace("rooms: {", "rooms: {r: {%s}, ");
            case SCENERY -> BASE.replace("name: H,", "name: H, scenery: {s: {%s}},");
            case PORTAL -> BASE + "portals: {p: {%s}}";
            case ARTIFACT -> BASE.replace("artifacts: {", "artifacts: {a: {%s}, ");
            case SPENT -> BASE.replace("K.", "K., spent: {%s}");
            case CREATURE -> BASE + "creatures: {c: {%s}}";
            case REWARD -> creature.formatted("points: {%s}");
            case BLOW -> creature.formatted("blows: {b: {%s}}");
            case ANSWER -> creature.formatted("blows: {b: {warning: W., answers: {%s}}}");
            case TOPIC -> creature.formatted("topics: {%s}");
            case ORDER -> creature.formatted("orders: {%s}");
            case CLASSES ->
                BASE.replace(
                                "{description: K.}",
                                "{description: K.}, t: {description: T., class: tool}, w: {description: W.,"
                                        + " class: weapon, strength: 1}, f: {description: F., class: food, strength: 1}, g: {description: G.,"
                                        + " class: treasure, points: 1}")
                        + "classes: {%s}";
            case ACTION -> BASE + "actions: {%s}";
            case INSTEAD -> BASE + "instead: {%s}";
            case TRIGGER -> BASE + "triggers: {t: {%s}}";
            case CONDITIONS -> BASE + "triggers: {t: {when: {%s}}}";
            case RANGE -> BASE + "triggers: {t: {when: {count: {x: {%s}}}}}";
            case EFFECT -> BASE + "triggers: {t: {effects: {%s}}}";
        };
    }

    /** The keys that an entry needs, one to a line. */
    private static String needed(Section section) {
        return switch (section) {
            case WORLD -> BASE;
            case COUNTER -> "max: 100000";
            case SECRET -> "options: [a, b]";
            case SCORE -> "points: 1";
            case PASSAGE -> "text: T.";
            case ROOM -> "name: R\ndescription: R.";
            case SCENERY, ARTIFACT -> "description: D.";
            case PORTAL -> "from: hall\nto: hall\ndirection: up\ndescription: a loop";
            case CREATURE -> "description: C.\nstrength: 1";
            case BLOW -> "warning: W.";
            case ACTION, ANSWER -> "verbs: v\nmessage: M.";
            case TOPIC, ORDER, INSTEAD -> "message: M.";
            default -> "";
        };
    }

    @ParameterizedTest
    @EnumSource
    void readerRefusesWhateverTheSchemaDoesAndNoOtherShape(Section section) {
        List<String> disagreements = new ArrayList<>();
        for (String key : section.keys()) {
            for (String value : VALUES) {
                Stream<String> others = needed(section).lines().filter(line -> !line.startsWith(key + ":"));
                String entry =
                        Stream.concat(others, Stream.of(key + ": " + value)).collect(Collectors.joining(", "));
                String world = frame(section).formatted(entry);
                String mistakes = mistakesIn(world);
                if (SCHEMA.accepts(RawYaml.load(world))
                        ? OF_SHAPE.matcher(mistakes).find()
                        : mistakes.isEmpty()) {
                    disagreements.add(key + ": " + value + " -> " + mistakes);
                }
            }
        }
        assertThat(disagreements).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "src/main/resources/worlds/dragon.yaml",
                "src/main/resources/worlds/cellar.yaml",
                "src/test/resources/worlds/format-1.yaml",
                "src/test/resources/worlds/format-2.yaml",
                "examples/cloak.yaml"
            })
    void schemaAcceptsOurOwnWorlds(String file) {
        assertThat(SCHEMA.accepts(RawYaml.of(file).nodes().get(0))).isTrue();
    }

    private static String mistakesIn(String world) {
        try {
            WorldReader.read(world, "w.yaml", "w.yaml");
            return "";
        } catch (Failure mistakes) {
            return mistakes.getMessage();
        }
    }
}
