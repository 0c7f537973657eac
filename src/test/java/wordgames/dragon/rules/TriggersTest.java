package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wordgames.dragon.world.Direction;

class TriggersTest {
    @Test
    void triggerOnEnteringHappensOnce() {
        Playthrough game = Playthrough.on("triggers: {crow: {enter: yard, message: Caw.}}");
        assertThat(game.go(Direction.NORTH)).endsWith(new Event.Told("Caw."));
        game.go(Direction.SOUTH);
        assertThat(game.go(Direction.NORTH)).doesNotContain(new Event.Told("Caw."));
    }

    @Test
    void timedTriggerCountsFromWhenItsConditionsBeganToHold() {
        Playthrough game = Playthrough.on("triggers: {rain: {after: 2, when: {in: yard}, message: Rain.}}");
        game.go(Direction.NORTH);
        game.go(Direction.SOUTH);
        game.go(Direction.NORTH);
        assertThat(game.pass()).doesNotContain(new Event.Told("Rain."));
        assertThat(game.pass()).endsWith(new Event.Told("Rain."));
    }

    @Test
    void triggersThatSetEachOtherOffRunOnceATurn() {
        Playthrough game = Playthrough.on("""
                triggers:
                  out: {enter: yard, repeat: true, effects: {move: {player: hall}}}
                  back: {enter: hall, repeat: true, effects: {move: {player: yard}}}
                """);
        assertThat(game.go(Direction.NORTH)).hasSize(3).hasOnlyElementsOfType(Event.Entered.class);
    }
}
