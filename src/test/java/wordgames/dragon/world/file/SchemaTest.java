package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Traits;

/** Keeps the JSON Schema that editors use in step with the reader. */
class SchemaTest {
    private final RawYaml schema = RawYaml.of("docs/world.schema.json");
    private final RawYaml definitions = schema.get("definitions");

    @ParameterizedTest
    @EnumSource
    void schemaOffersExactlyTheKeysThatTheReaderAccepts(Section section) {
        RawYaml entry = section == Section.WORLD ? schema : definitions.get(word(section));

        assertThat(entry.get("properties").keys()).containsExactlyInAnyOrderElementsOf(section.keys());
        assertThat(entry.get("additionalProperties").texts()).containsExactly("false");
    }

    @Test
    void schemaOffersExactlyTheChoicesThatTheReaderAccepts() {
        assertThat(choices("class")).isEqualTo(Section.CLASSES.keys());
        assertThat(choices("direction")).isEqualTo(words(Direction.values()));
        assertThat(choices("closure")).isEqualTo(words(Lock.Position.values()));
        assertThat(choices("article")).isEqualTo(words(Traits.Article.values()));
        assertThat(choices("pronoun")).isEqualTo(words(Traits.Pronoun.values()));
    }

    private List<String> choices(String definition) {
        return definitions.get(definition).get("anyOf").get("enum").texts();
    }

    private static List<String> words(Enum<?>[] constants) {
        return Stream.of(constants).map(SchemaTest::word).toList();
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
