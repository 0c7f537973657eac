package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.world.ThingId;

class EffectsTest {
    /** A game in which pulling the lever has these effects. */
    private static Playthrough withEffects(String effects) {
        return Playthrough.on("""
                artifacts:
                  lever: {description: Stiff., in: hall, actions: {verbs: pull, message: Clunk., effects: [EFFECTS]}}
                  basket: {description: Wicker., container: open, in: hall}
                  apple: {description: Red., in: basket}
                  coin: {description: Thin., in: hall.box}
                  ring: {description: Gold., in: crow}
                  pin: {description: Tiny., hidden: true, in: crow}
                  bone: {description: Dry., in: dog}
                creatures:
                  crow: {description: Black., strength: 1, in: hall}
                  dog: {description: Brown., strength: 1, in: yard}
                """.replace("EFFECTS", effects));
    }

    private static List<Event> pull(Playthrough game) {
        return game.play(new Move.Act("pull", game.id("lever"), null));
    }

    private static List<ThingId> announced(List<Event> events) {
        return events.stream()
                .filter(Event.Uncovered.class::isInstance)
                .flatMap(event -> ((Event.Uncovered) event).things().stream())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"crow, ring", "basket, apple", "hall.box, coin"})
    void whatIsSpiltIsAnnouncedOnceWhetherOrNotItWasInSight(String holder, String held) {
        Playthrough game = withEffects("{spill: " + holder + "}");
        assertThat(announced(pull(game))).containsExactly(game.id(held));
    }

    @Test
    void whatIsSpiltInAnotherRoomIsNotAnnounced() {
        assertThat(announced(pull(withEffects("{spill: dog}")))).isEmpty();
    }

    @Test
    void strengthThatDoesNotChangeIsNotMentioned() {
        assertThat(pull(withEffects("{strength: 0}"))).containsExactly(new Event.Told("Clunk."));
    }

    @ParameterizedTest
    @CsvSource({"move: {crow: here}", "transform: {basket: crow}"})
    void noEffectBringsADeadMonsterBack(String effect) {
        Playthrough game = withEffects("{kill: crow}, {" + effect + "}");
        pull(game);
        assertThat(game.placeOf("crow")).isEqualTo("nowhere");
    }
}
