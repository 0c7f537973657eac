package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wordgames.dragon.rules.Rules;

/** Keeps the fixture of format 2 whole, so that it holds every key to what it meant. */
class EveryKeyTest {
    private static final String FIXTURE = "src/test/resources/worlds/format-2.yaml";

    @ParameterizedTest
    @EnumSource
    void fixtureUsesEveryKeyAndTheManualNamesIt(Section section) throws IOException {
        String manual = Files.readString(Path.of("docs/world-format.md"));

        assertThat(RawYaml.of(FIXTURE).keysAtAnyDepth()).containsAll(section.keys());
        assertThat(section.keys()).allSatisfy(key -> assertThat(manual).containsPattern("[`{ ]" + key + "[`:]"));
    }

    @Test
    void worldOfFormatTwoStillOpens() {
        assertThat(new Rules(WorldFiles.open(FIXTURE)).fullScore()).isEqualTo(14);
    }
}
