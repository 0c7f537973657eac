package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArticlesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "an hourglass",
                "an honest man",
                "an heirloom",
                "an umbrella",
                "an unlit lamp",
                "an unimportant note",
                "an urn",
                "an egg",
                "an onion",
                "an x-ray",
                "an 8-ball",
                "a uniform",
                "a unicorn",
                "a used ticket",
                "a ukulele",
                "a U-bend",
                "a ewer",
                "a one-way ticket",
                "a hound",
                "a key",
                "a 100-watt bulb"
            })
    void articleGoesByTheSoundOfTheName(String phrase) {
        int space = phrase.indexOf(' ');

        assertThat(Articles.usualFor(phrase.substring(space + 1)).name())
                .isEqualToIgnoringCase(phrase.substring(0, space));
    }
}
