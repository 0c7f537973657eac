package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;

class ClothesAndFurnitureTest {
    private final Playthrough game = Playthrough.on("""
            artifacts:
              hat: {description: A hat., clothing: worn}
              ring: {description: A ring., clothing: worn, actions: {verbs: remove, message: It is stuck.}}
              scarf: {description: A scarf., clothing: unworn, in: hall}
              stool: {description: A stool., surface: true, seat: on, in: hall}
              tar: {description: Tar., in: player, actions: {verbs: drop, message: It sticks.}}
              coal: {description: Coal., class: food, strength: 1, in: hall, actions: {verbs: take, message: Too hot.}}
            creatures: {ant: {description: An ant., strength: 1, in: hall, lured-by: tar}}
            """);

    @Test
    void clothingIsTakenBeforeItIsWornAndComesOffBeforeItIsLeft() {
        game.play(Move.Verb.WEAR, "scarf");
        assertThat(game.is("scarf", Mark.WORN) && game.is("hat", Mark.WORN)).isTrue();

        assertThat(game.play(game.handle(Move.Verb.PUT, "stool", "hat")))
                .startsWith(new Event.Implied(new Move.Handle(Move.Verb.REMOVE, game.id("hat"))));
        assertThat(game.is("hat", Mark.WORN)).isFalse();
        assertThat(game.placeOf("hat")).isEqualTo("stool");
    }

    @Test
    void clothingThatWillNotComeOffCannotBeDropped() {
        assertThat(game.refusal(game.handle(Move.Verb.DROP, "ring")).reason()).isEqualTo(Outcome.Reason.STILL_WORN);
    }

    @Test
    void dropActionAlsoAnswersPuttingThrowingAndGiving() {
        assertThat(Stream.of(
                                game.handle(Move.Verb.DROP, "tar"),
                                game.handle(Move.Verb.PUT, "stool", "tar"),
                                game.handle(Move.Verb.THROW, "stool", "tar"),
                                game.handle(Move.Verb.GIVE, "ant", "tar"))
                        .map(game::told))
                .containsOnly("It sticks.");
        assertThat(game.placeOf("tar")).isEqualTo("player");
    }

    @Test
    void thingThatCannotBeTakenCannotBeUsedAsThoughItWere() {
        assertThat(game.told(game.handle(Move.Verb.TAKE, "coal"))).isEqualTo("Too hot.");
        assertThat(game.refusal(game.handle(Move.Verb.EAT, "coal")).reason()).isEqualTo(Outcome.Reason.NOT_CARRIED);
    }

    @Test
    void playerLeavesASeatByStandingWalkingOrTakingIt() {
        for (Move leave :
                List.of(Move.Simple.STAND, new Move.Go(Direction.NORTH), game.handle(Move.Verb.TAKE, "stool"))) {
            game.state = game.rules.newGame(1);
            game.play(Move.Verb.ENTER, "stool");
            assertThat(game.is("stool", Mark.SEATED)).isTrue();
            game.play(leave);
            assertThat(game.is("stool", Mark.SEATED)).isFalse();
        }
        assertThat(game.refusal(game.handle(Move.Verb.ENTER, "stool")).reason())
                .isEqualTo(Outcome.Reason.NOT_ON_THE_FLOOR);
    }
}
