package wordgames.dragon.dialogue.parser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.dragon.world.file.WorldReader;

class UnreachableWordsTest {
    @Test
    void nameOrVerbThatTheGrammarTakesForSomethingElseIsReported() {
        Rules rules = new Rules(WorldReader.read("""
                format: 1
                id: clash
                title: Clash
                rooms:
                  hall:
                    name: Hall
                    description: Bare.
                    actions:
                      - {verbs: [score, bow then rise, wait], message: Applause., effects: {win: Curtain.}}
                    scenery:
                      plaque: {name: St. John's plaque, synonyms: [all], description: Brass.}
                """, "clash", "clash"));
        assertThat(UnreachableWords.in(rules))
                .satisfiesExactly(
                        name -> assertThat(name).startsWith("hall.plaque: players cannot call it \"all\""),
                        verb -> assertThat(verb).startsWith("hall: players cannot use the verb \"score\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellar", WorldFiles.DEFAULT})
    void everyWordOfABuiltInWorldIsWithinReach(String world) {
        assertThat(UnreachableWords.in(new Rules(WorldFiles.open(world)))).isEmpty();
    }
}
