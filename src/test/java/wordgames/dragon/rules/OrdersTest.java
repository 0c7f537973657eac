package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OrdersTest {
    private final Playthrough game = Playthrough.on("""
            artifacts: {bell: {description: A bell., in: cave}}
            creatures:
              cat: {description: A cat., strength: 1, in: hall}
              robot:
                description: A robot.
                strength: 9
                in: hall
                orders:
                  - {verbs: fetch, object: bell, message: Whirr., effects: {move: {tool: player}}}
                  - {verbs: north, message: Clank., effects: {move: {it: yard}}}
                  - {message: Does not compute.}
            """);

    private Move order(String verb, String object) {
        return new Move.Order(game.id("robot"), verb, game.id(object), "");
    }

    @Test
    void orderMayNameAThingThatThePlayerCannotSee() {
        game.play(order("fetch", "bell"));

        assertThat(game.placeOf("bell")).isEqualTo("player");
    }

    @Test
    void orderWithoutVerbsAnswersEveryOther() {
        assertThat(game.told(order("fetch", "cat"))).isEqualTo("Does not compute.");
        assertThat(game.told(order("dance", "bell"))).isEqualTo("Does not compute.");
    }

    @Test
    void creatureMustBeThereToHear() {
        game.play(new Move.Order(game.id("robot"), "north", null, ""));

        assertThat(game.refusal(order("fetch", "bell")).reason()).isEqualTo(Outcome.Reason.NOT_IN_SIGHT);
    }

    @Test
    void creatureWithoutOrdersTakesNone() {
        assertThat(game.refusal(new Move.Order(game.id("cat"), "north", null, ""))
                        .reason())
                .isEqualTo(Outcome.Reason.DOES_NOT_APPLY);
    }
}
