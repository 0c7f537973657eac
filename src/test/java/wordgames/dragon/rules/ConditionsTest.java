package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    private static final Move TRY = new Move.Act("try", null, null);

    private record Fixed(boolean lucky) implements Luck {
        @Override
        public boolean chance(int percent) {
            return lucky;
        }

        @Override
        public <T> T pick(List<T> choices) {
            return choices.get(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            any: [{flag: raised}, {has: hat}]   | set: raised       | Yes. | Yes.
            any: [{flag: raised, has: hat}]     | set: raised       | No.  | Yes.
            any: {flag: raised, lit: lamp}      | light: lamp       | No.  | Yes.
            not: {flag: raised}                 | set: raised       | Yes. | No.
            in: [yard, cave]                    | move: {player: cave} | No. | Yes.
            visited: yard                       | move: {player: yard} | No. | Yes.
            lit: here                           | move: {player: cave} | Yes. | No.
            count: {coins: 3}                   | add: {coins: 99}  | No.  | Yes.
            count: {coins: {max: 0}}            | add: {coins: -99} | No.  | Yes.
            count: {coins: {min: 1, max: 2}}    | set: {coins: 3}   | Yes. | No.
            worn: hat                           | remove: hat       | Yes. | No.
            worn: hat                           | destroy: hat      | Yes. | No.
            at: {orc: here}                     | move: {orc: here} | No.  | Yes.
            at: {hat: nowhere}                  | destroy: hat      | No.  | Yes.
            killed: orc                         | wound: {orc: 5}   | No.  | Yes.
            killed: orc                         | pacify: orc       | No.  | No.
            pacified: orc                       | pacify: orc       | No.  | Yes.
            provoked: orc                       | provoke: orc      | No.  | Yes.
            scored: puzzle                      | score: puzzle     | No.  | Yes.
            locked: hall.box                    | lock: hall.box    | No.  | Yes.
            hidden: hat                         | hide: hat         | No.  | Yes.
            """)
    void conditionFollowsTheEffect(String condition, String effect, String before, String after) {
        Playthrough game = Playthrough.on("""
                counters: {coins: {start: 1, max: 3}}
                artifacts:
                  hat: {description: A hat., clothing: worn}
                  lamp: {description: A lamp., light: unlit, in: yard}
                creatures: {orc: {description: An orc., strength: 5, in: yard}}
                actions: {verbs: try, message: {when: {%s}, text: Yes., otherwise: No.}, effects: {%s}, repeat: true}
                """.formatted(condition, effect));

        assertThat(List.of(game.told(TRY), game.told(TRY))).containsExactly(before, after);
    }

    @Test
    void actionThatFailsByChanceTakesATurnAndCanBeTriedAgain() {
        Playthrough game = Playthrough.on(
                "actions: {verbs: try, when: {chance: 50}, otherwise: Missed., message: Hit., effects: {set: raised}}");
        Outcome.Done missed = (Outcome.Done) game.rules.play(game.state, TRY, new Fixed(false));
        Outcome.Done hit = (Outcome.Done) game.rules.play(missed.state(), TRY, new Fixed(true));

        assertThat(missed.events()).containsExactly(new Event.Told("Missed."));
        assertThat(hit.events()).containsExactly(new Event.Told("Hit."));
        assertThat(hit.state().turn()).isEqualTo(2);
    }

    @Test
    void triggerRollsItsChanceOnceATurn() {
        Playthrough game = Playthrough.on("triggers: {drip: {when: {chance: 25}, message: Drip., repeat: true}}");

        assertThat(Stream.generate(() -> game.told(Move.Simple.WAIT))
                        .limit(1000)
                        .filter("Drip."::equals)
                        .count())
                .isBetween(210L, 290L);
    }

    @Test
    void losingEndsTheGameWithoutADeath() {
        Playthrough game = Playthrough.on("actions: {verbs: try, message: Oh., effects: {lose: Too bad.}}");

        assertThat(game.play(TRY)).endsWith(new Event.Lost("Too bad."));
        assertThat(List.of(game.state.isLost(), game.state.isDead(), game.state.isWon()))
                .containsExactly(true, false, false);
    }

    @Test
    void spentThingsGoTogetherOrInTheAuthorsWordsAndLeaveWhatTheyHeld() {
        Playthrough game = Playthrough.on("""
                actions: {verbs: try, message: Done., effects: {set: raised}}
                artifacts:
                  key: {description: A key., in: player, spent: {flag: raised}}
                  bag: {description: A bag., in: player, container: open, spent: {flag: raised}}
                  map: {description: A map., in: player, spent: {when: {flag: raised}, message: The map blows away.}}
                  pin: {description: A pin., in: bag}
                  oar: {description: An oar., in: yard, spent: {flag: raised}}
                """);

        assertThat(game.play(TRY))
                .contains(
                        new Event.Discarded(List.of(game.id("key"), game.id("bag"))),
                        new Event.Told("The map blows away."));
        assertThat(Stream.of("key", "bag", "map", "pin", "oar").map(game::placeOf))
                .containsExactly("nowhere", "nowhere", "nowhere", "hall", "yard");
    }
}
