package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.dragon.rules.Move.Verb.DROP;
import static wordgames.dragon.rules.Move.Verb.EAT;
import static wordgames.dragon.rules.Move.Verb.EXAMINE;
import static wordgames.dragon.rules.Move.Verb.OPEN;
import static wordgames.dragon.rules.Move.Verb.PUT;
import static wordgames.dragon.rules.Move.Verb.TAKE;
import static wordgames.dragon.rules.Move.Verb.WIELD;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.state.Mark;

class HandlingTest {
    private final Playthrough game = Playthrough.on("""
            artifacts:
              sword: {class: weapon, strength: 5, description: Sharp., in: hall}
              club: {class: weapon, strength: 2, description: Blunt., in: player}
              bread: {class: food, strength: 4, description: Stale., in: hall}
              gem: {class: treasure, points: 3, description: Red., in: hall.box}
              bag: {container: open, description: Limp., in: player}
              purse: {container: open, description: Small., in: bag}
              ring: {description: Gold., in: miser}
            creatures:
              miser: {description: Thin., strength: 3, in: hall}
            """);

    @Test
    void takingMovesAnArtifactFromTheRoomToThePlayerAndDroppingMovesItBack() {
        game.play(TAKE, "sword");
        assertThat(game.placeOf("sword")).isEqualTo("player");
        game.play(DROP, "sword");
        assertThat(game.placeOf("sword")).isEqualTo("hall");
    }

    @Test
    void sceneryCanBeExaminedButNotTaken() {
        assertThat(game.play(EXAMINE, "hall.box")).singleElement().isInstanceOf(Event.Did.class);
        assertThat(game.refusal(game.handle(TAKE, "hall.box")).reason()).isEqualTo(Reason.NOT_PORTABLE);
    }

    @Test
    void whatAMonsterCarriesCannotBeTaken() {
        assertThat(game.refusal(game.handle(TAKE, "ring")))
                .isEqualTo(new Outcome.Refused(Reason.HELD, game.id("miser"), ""));
    }

    @Test
    void wieldingANewArtifactUnwieldsTheOldAndBothAreStillCarried() {
        game.play(WIELD, "club");
        game.play(WIELD, "sword");
        assertThat(game.rules.artifacts().wielded(game.state)).contains(game.id("sword"));
        assertThat(game.state.is(game.id("club"), Mark.WIELDED)).isFalse();
        assertThat(List.of(game.placeOf("club"), game.placeOf("sword"))).containsOnly("player");
    }

    @Test
    void droppedWeaponIsNoLongerWielded() {
        game.play(WIELD, "club");
        game.play(DROP, "club");
        assertThat(game.rules.artifacts().wielded(game.state)).isEmpty();
    }

    @Test
    void eatingAddsTheFoodsStrengthOnce() {
        assertThat(game.play(EAT, "bread"))
                .contains(new Event.Implied(new Move.Handle(TAKE, game.id("bread"))), new Event.StrengthChanged(4, 24));
        assertThat(game.placeOf("bread")).isEqualTo("nowhere");
        assertThat(game.state.turn()).isEqualTo(1);
    }

    @Test
    void onlyFoodCanBeEaten() {
        assertThat(game.refusal(game.handle(EAT, "sword")).reason()).isEqualTo(Reason.DOES_NOT_APPLY);
    }

    @Test
    void shutContainerHidesWhatItHolds() {
        assertThat(game.refusal(game.handle(TAKE, "gem")).reason()).isEqualTo(Reason.NOT_IN_SIGHT);
        assertThat(game.play(OPEN, "hall.box"))
                .last()
                .isInstanceOfSatisfying(
                        Event.Uncovered.class,
                        event -> assertThat(event.things()).containsExactly(game.id("gem")));
    }

    @Test
    void treasureScoresOnlyOnce() {
        game.play(OPEN, "hall.box");
        assertThat(game.play(TAKE, "gem")).contains(new Event.Scored(3));
        game.play(DROP, "gem");
        game.play(TAKE, "gem");
        assertThat(game.rules.score(game.state)).isEqualTo(3);
        assertThat(game.rules.fullScore()).isEqualTo(10);
    }

    @Test
    void puttingTakesTheThingAndOpensTheContainerFirst() {
        game.play(game.handle(PUT, "hall.box", "sword"));
        assertThat(game.placeOf("sword")).isEqualTo("hall.box");
    }

    @Test
    void nothingGoesInsideItself() {
        assertThat(game.refusal(game.handle(PUT, "bag", "bag")).reason()).isEqualTo(Reason.INSIDE_ITSELF);
        assertThat(game.refusal(game.handle(PUT, "purse", "bag")).reason()).isEqualTo(Reason.INSIDE_ITSELF);
    }
}
