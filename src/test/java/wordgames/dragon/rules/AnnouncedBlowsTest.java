package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.ThingId;

class AnnouncedBlowsTest {
    private static final Move JUMP = new Move.Act("jump", null, null);
    private static final Move DUCK = new Move.Act("duck", null, null);

    private final Playthrough game = Playthrough.on("""
            actions: {verbs: [jump, duck], message: Too soon.}
            artifacts:
              bun: {description: A bun., class: food, strength: 1, in: player}
            creatures:
              troll:
                description: A troll.
                strength: 4
                damage: 3
                attack: 100
                in: hall
                points: {killed: 1, pacified: 5}
                actions:
                  - {verbs: hug, message: Aw., effects: {pacify: it}}
                  - {verbs: apologise, message: Hm., effects: {calm: it}}
                blows:
                  sweep:
                    warning: Low.
                    damage: 6
                    message: Legs.
                    effects: {set: raised}
                    answers: {verbs: jump, message: Over., effects: {wound: {troll: 2}}}
                  stamp: {warning: Never., when: {in: cave}}
                  swipe:
                    warning: High.
                    answers: {verbs: duck, message: Under.}
            """);
    private final ThingId troll = game.id("troll");

    @Test
    void blowIsAnnouncedAndLandsATurnLater() {
        assertThat(game.pass()).endsWith(new Event.Warned(troll, "Low."));
        assertThat(game.state.strength()).isEqualTo(20);
        assertThat(game.pass()).endsWith(new Event.Blow(troll, ThingId.PLAYER, null, 6, 14, "Legs."));
        assertThat(game.state.story().flags()).contains("raised");
    }

    @Test
    void blowsComeRoundInOrderPassingOverThoseThatCannot() {
        assertThat(Stream.generate(game::pass).limit(6).flatMap(List::stream).filter(Event.Warned.class::isInstance))
                .map(event -> ((Event.Warned) event).warning())
                .containsExactly("Low.", "High.", "Low.");
    }

    @Test
    void rightAnswerFoilsTheBlowAndCostsTheMonsterItsTurn() {
        game.pass();

        assertThat(game.play(JUMP)).containsExactly(new Event.Told("Over."));
        assertThat(game.state.of(troll).strength()).isEqualTo(2);
        assertThat(game.state.strength()).isEqualTo(20);
    }

    @Test
    void wrongAnswerTakesTheBlow() {
        game.pass();

        assertThat(game.told(DUCK)).isEqualTo("Too soon.");
        assertThat(game.state.strength()).isEqualTo(14);
    }

    @Test
    void blowLapsesWhenThePlayerLeaves() {
        game.pass();
        game.go(Direction.NORTH);

        assertThat(game.go(Direction.SOUTH)).endsWith(new Event.Warned(troll, "High."));
        assertThat(game.state.strength()).isEqualTo(20);
    }

    @Test
    void woundsFromAnswersCanKillAndScoreAsAKilling() {
        Stream.of(JUMP, DUCK, JUMP).forEach(answer -> {
            game.pass();
            game.play(answer);
        });

        assertThat(game.placeOf("troll")).isEqualTo("nowhere");
        assertThat(game.rules.score(game.state)).isEqualTo(1);
    }

    @Test
    void killingAFriendForfeitsWhatTheFriendshipScored() {
        game.pass();
        assertThat(game.play(new Move.Act("hug", troll, null)))
                .containsExactly(new Event.Told("Aw."), new Event.Scored(5));

        assertThat(Stream.generate(() -> game.play(Move.Verb.ATTACK, "troll"))
                        .limit(4)
                        .flatMap(List::stream))
                .endsWith(new Event.Scored(-4));
        assertThat(game.rules.fullScore()).isEqualTo(7 + 5);
    }

    @Test
    void calmEndsAFightWithoutOvercoming() {
        game.play(Move.Verb.ATTACK, "troll");
        game.play(new Move.Act("apologise", troll, null));

        assertThat(game.is("troll", Mark.PROVOKED) || game.is("troll", Mark.OVERCOME))
                .isFalse();
        assertThat(game.state.strength()).isEqualTo(20);
    }

    @Test
    void worstWoundsCountTheHeaviestBlow() {
        assertThat(Wounds.worst(game.state, troll, 1)).isEqualTo(24);
        assertThat(Wounds.shortfall(game.state, troll, 1)).isEqualTo(5);
        assertThat(Wounds.shortfall(game.state, troll, 2)).isZero();
    }

    @Test
    void eachFoodEatenTakesATurn() {
        assertThat(game.handle(Move.Verb.EAT, "bun").isQuick()).isFalse();
        assertThat(game.handle(Move.Verb.DROP, "bun").isQuick()).isTrue();
    }
}
