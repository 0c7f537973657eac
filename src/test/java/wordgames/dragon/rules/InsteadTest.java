package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.ThingId;

class InsteadTest {
    @Test
    void everyNameOfTheGamesOwnMovesMayBeWrittenInARule() {
        Stream<Move> others = Stream.of(
                new Move.Go(Direction.UP),
                new Move.Ask(ThingId.PLAYER, ""),
                new Move.Order(ThingId.PLAYER, "", null, ""));
        Stream<Move> handlings = Stream.of(Move.Verb.values()).map(verb -> new Move.Handle(verb, ThingId.PLAYER));
        Stream<Move> moves = Stream.concat(Stream.concat(others, handlings), Stream.of(Move.Simple.values()));

        assertThat(moves.map(move -> move.names().get(0))).containsExactlyInAnyOrderElementsOf(InsteadRule.OWN_MOVES);
    }

    @Test
    void ruleWithoutEffectsRefusesEvenWhereThereIsNoExit() {
        Playthrough game = Playthrough.on("instead: {of: west, message: It is raining.}");

        assertThat(game.refusal(new Move.Go(Direction.WEST)).text()).isEqualTo("It is raining.");
        assertThat(game.refusal(new Move.Go(Direction.EAST)).reason()).isEqualTo(Outcome.Reason.NO_EXIT);
    }

    @Test
    void ruleWithEffectsTakesTheTurnOfEveryMoveButItsExceptions() {
        Playthrough game = Playthrough.on("instead: {except: north, message: Ouch., effects: {strength: -1}}");
        game.pass();
        game.play(Move.Verb.OPEN, "hall.box");
        game.go(Direction.NORTH);

        assertThat(game.is("hall.box", Mark.SHUT)).isTrue();
        assertThat(game.state.strength()).isEqualTo(18);
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @Test
    void ruleOnAThingCatchesOnlyMovesOnItAndGoesFirst() {
        Playthrough game = Playthrough.on("""
                  hole: {from: hall, direction: down, to: cave, description: a hole, instead: {of: go, message: Too deep.}}
                instead: {of: go, message: Stay.}
                """);

        assertThat(game.refusal(new Move.Go(Direction.DOWN)).text()).isEqualTo("Too deep.");
        assertThat(game.refusal(new Move.Go(Direction.NORTH)).text()).isEqualTo("Stay.");
    }

    @Test
    void impliedStepIsCaughtOnlyByARuleThatNamesIt() {
        Playthrough game = Playthrough.on("""
                  flap: {from: hall, direction: down, to: cave, description: a flap, door: shut}
                artifacts: {pie: {description: Hot., class: food, strength: 1, in: hall, instead: {of: take, message: Too hot.}}}
                instead: {except: [go, eat], message: Hurry.}
                """);

        assertThat(game.refusal(game.handle(Move.Verb.EAT, "pie")).text()).isEqualTo("Too hot.");
        game.go(Direction.DOWN);
        assertThat(game.placeOf("player")).isEqualTo("cave");
    }

    @Test
    void endingATurnOfQuickMovesIsNoMoveToCatch() {
        Playthrough game = Playthrough.on("instead: {message: No.}");

        assertThat(game.rules.endTurn(game.state))
                .isInstanceOfSatisfying(
                        Outcome.Done.class,
                        done -> assertThat(done.state().turn()).isEqualTo(1));
    }

    @Test
    void creatureCanBeKeptFromChattingInAFight() {
        Playthrough game = Playthrough.on("""
                creatures:
                  cook:
                    description: A cook.
                    strength: 9
                    in: hall
                    topics: {message: Lovely day.}
                    instead: {of: [ask, order], when: {provoked: it}, message: She is busy.}
                """);
        Move chat = new Move.Ask(game.id("cook"), "");

        assertThat(game.told(chat)).isEqualTo("Lovely day.");
        game.play(Move.Verb.ATTACK, "cook");
        assertThat(game.refusal(chat).text()).isEqualTo("She is busy.");
    }
}
