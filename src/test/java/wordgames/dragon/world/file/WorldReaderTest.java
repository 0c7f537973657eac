package wordgames.dragon.world.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.Failure;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.World;

class WorldReaderTest {
    private static final String SMALLEST = """
            format: 1
            id: tiny
            title: Tiny
            rooms:
              hall: {name: Hall, description: Bare.}
            triggers:
              end: {after: 3, effects: {win: Done.}}
            """;

    private static List<String> mistakesIn(String text) {
        return catchThrowableOfType(Failure.class, () -> WorldReader.read(text, "w.yaml", "w.yaml"))
                .getMessage()
                .lines()
                .toList();
    }

    @Test
    void everyMistakeIsReportedInOneGoWithFileLineAndLikelyFix() {
        assertThat(mistakesIn(SMALLEST + """
                artifacts:
                  lamp: {description: Brass., synonym: lantern}
                  key: {description: Iron., in: hal}
                  bun: {description: Iced., class: food, strength: lots}
                  key: {description: Again.}
                  hall: {description: A model.}
                """))
                .containsExactly(
                        "w.yaml:9: unknown key \"synonym\" in \"lamp\"; did you mean \"synonyms\"?",
                        "w.yaml:10: \"hal\" is not the id of a room, a region, a container, a surface, a creature, \"player\" or \"nowhere\"; did you mean \"hall\"?",
                        "w.yaml:11: \"strength\" is \"lots\" but must be a whole number from 0 to 100000.",
                        "w.yaml:12: duplicate \"key\", first seen on line 10; rename or remove one.",
                        "w.yaml:13: duplicate id \"hall\", also used on line 5; rename one.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            artifacts: {a: {description: Big, and red.}}                        | put quotes around text that holds a comma
            artifacts: {a: {name: thing}}                                       | "a" has no "description"
            artifacts: {a: {descripton: A.}}                                    | did you mean "description"
            artifacts: {a: Just words.}                                         | must be "key: value" entries
            artifacts: {a: {description: A., actions: [jump]}}                  | must be "key: value" entries
            artifacts: {a: {description: A., clas: food, strength: 3}}          | did you mean "class"
            artifacts: {a: {description: A., class: fod, strength: 3}}          | did you mean "food"
            artifacts: {a: {description: A., contaner: locked, key: a}}         | did you mean "container"
            artifacts: {a: {description: A., class: wepon}}                     | did you mean "weapon"
            artifacts: {a: {description: A., points: 3}}                        | set "class" to treasure
            artifacts: {a: {description: A., key: a}}                           | add "container: locked"
            artifacts: {a: {description: A., in: a}}                            | "a" is an artifact; name a room
            artifacts: {A b: {description: A.}}                                 | cannot be an id
            artifacts: {here: {description: A.}}                                | is reserved
            artifacts: {a: {description: A., hidden: maybe}}                    | must be true or false
            artifacts: {a: {description: A., name: [A, B]}}                     | is a list but must be text
            artifacts: {a: {description: A., actions: {verbs: [], message: B}}} | has no "verbs"
            artifacts: {a: {description: A., actions: {verbs: x, message: B, effects: {set: f}}}} | add it to "flags"
            artifacts: {a: {description: A., actions: {verbs: x, message: B, effects: {destory: a}}}} | did you mean "destroy"
            artifacts: [a, b]                                                   | is a list but must be "key: value" entries
            portals: {p: {from: hall, to: hall, direction: up, back: up, description: a loop}} | already leads up
            intro: Note: this breaks                                            | a colon in text
            counters: {n: {start: 1}}                                           | has no "max"
            counters: {n: {max: 2, start: 3}}                                   | from 0 to 2
            secrets: {s: {picks: [a, b], options: [x]}}                         | more picks than options
            secrets: {s: {options: {x: {clue: "{s}"}}}}                         | declared above this one
            actions: {verbs: x, message: B, when: {count: {n: 1}}}              | add it to "counters"
            actions: {verbs: x, message: B, when: {secret: {s: x}}}             | add it to "secrets"
            actions: {verbs: x, message: B, unless: {chance: 5}}                | directly under the "when"
            actions: {verbs: x, message: B, when: {threat: orc.swipe}}          | is not the id of a blow
            instead: {of: nrth, message: B}                                     | did you mean "north"
            artifacts: {a: {description: A., spent: {worn: a}}}                 | name clothing here
            artifacts: {a: {description: A., surface: true, container: open}}   | not both
            intro: *missing                                                     | has no anchor
            """)
    void mistakeIsNamed(String line, String message) {
        assertThat(mistakesIn(SMALLEST + line))
                .singleElement()
                .asString()
                .startsWith("w.yaml:8: ")
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            intro: It was {theif}.                                        | did you mean "thief"
            intro: It was {thief.nam}.                                    | did you mean "name"
            actions: {verbs: x, message: B, when: {secret: {thief: cok}}} | did you mean "cook"
            artifacts: {a: {description: A., in: "{thief.name}"}}         | "Cook" is not the id of a room
            """)
    void mistakeWithASecretIsNamed(String line, String message) {
        assertThat(mistakesIn(SMALLEST + "secrets: {thief: {options: {cook: {name: Cook}}}}\n" + line))
                .singleElement()
                .asString()
                .startsWith("w.yaml:9: ")
                .contains(message);
    }

    @Test
    void darknessCannotDependOnLight() {
        assertThat(mistakesIn(SMALLEST.replace("Bare.", "Bare., dark: {not: {lit: here}}")))
                .singleElement()
                .asString()
                .contains("cannot depend on");
    }

    @Test
    void worldThatNothingWinsIsAMistake() {
        assertThat(mistakesIn(SMALLEST.replace("win: Done.", "strength: 1")))
                .singleElement()
                .asString()
                .contains("nothing wins the game");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "just some words", "- a list", "name: something else"})
    void foreignFileGetsOneMessage(String text) {
        assertThat(mistakesIn(text))
                .containsExactly("w.yaml:1: this does not look like a world file, which starts with \"format: 2\".");
    }

    @Test
    void worldFromALaterReleaseSaysSo() {
        assertThat(mistakesIn("format: 3\nnovelty: 1"))
                .singleElement()
                .asString()
                .contains("later release");
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        assertThat(mistakesIn("format: " + "[".repeat(100_000)))
                .singleElement()
                .asString()
                .contains("limit of 50");
    }

    @Test
    void aliasBombIsRefused() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x]\n");
        for (int level = 1; level < 40; level++) {
            bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(level, level, level - 1, level - 1));
        }
        assertThat(mistakesIn(bomb.toString())).singleElement().asString().contains("limit of a million values");
    }

    @Test
    void textThatLooksLikeAnotherTypeStaysText() {
        World world = WorldReader.read(SMALLEST.replace("Hall", "007").replace("Bare.", "true"), "w.yaml", "w.yaml");
        assertThat(world.rooms().get(0))
                .extracting(Room::name, room -> room.description().allWordings())
                .containsExactly("007", "true");
    }

    @Test
    void worldOfFormatOneStillOpens() {
        World world = WorldFiles.open("src/test/resources/worlds/format-1.yaml");
        assertThat(world.rooms()).hasSize(13);
        assertThat(new Rules(world).fullScore()).isEqualTo(95);
    }

    @Test
    void unknownWorldNamesTheBuiltInOnes() {
        assertThatThrownBy(() -> WorldFiles.open("celar"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("dragon, cellar");
    }
}
