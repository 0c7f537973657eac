package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.dragon.rules.Move.Verb.ATTACK;
import static wordgames.dragon.rules.Move.Verb.CLOSE;
import static wordgames.dragon.rules.Move.Verb.OPEN;
import static wordgames.dragon.rules.Move.Verb.THROW;

import java.util.List;
import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Outcome.Reason;

class ActionsTest {
    private final Playthrough game = Playthrough.on("""
            artifacts:
              hammer: {class: tool, description: Heavy., in: player}
              pie: {class: food, strength: 1, description: Cold., in: player}
              dart: {class: weapon, strength: 9, description: Sharp., in: player}
              ruby: {description: Red., in: nowhere}
              egg:
                description: It rattles.
                in: hall
                actions:
                  - {verbs: [hit, break], tool: hammer, message: Crack., effects: [{transform: {it: ruby}}, {decorate: Shell lies about.}, {score: puzzle}]}
              crate:
                description: Nailed.
                container: locked
                in: hall
                actions:
                  - {verbs: open, tool: hammer, message: It splits., effects: {open: it}}
              lever:
                description: Stiff.
                in: hall
                actions:
                  - {verbs: pull, message: Clunk., again: It is down., effects: {set: raised}}
                  - {verbs: push, when: {flag: raised}, otherwise: It is up., message: Ouch., repeat: true, effects: {strength: -15}}
            classes:
              food: {verbs: squash, message: "The {it} is gone.", effects: {destroy: it}}
            creatures:
              sage:
                description: Old.
                strength: 1
                points: 2
                in: hall
                actions: {verbs: attack, message: You think better of it.}
                topics:
                  - {about: peace, message: Agreed., effects: {pacify: it}}
                  - {message: Hm?}
            """);

    private Move act(String verb, String subject) {
        return new Move.Act(verb, game.id(subject), null);
    }

    @Test
    void actionWordsAreCompiledFromTheWorld() {
        assertThat(game.rules.artifacts().actionWords())
                .containsExactly("attack", "bow", "break", "hit", "open", "pull", "push", "squash");
    }

    @Test
    void toolActionNeedsBothAnObjectAndTheRightTool() {
        assertThat(game.rules.play(game.state, act("hit", "egg"))).isEqualTo(new Outcome.NeedsTool());
        assertThat(game.refusal(new Move.Act("hit", game.id("egg"), game.id("pie")))
                        .reason())
                .isEqualTo(Reason.WRONG_TOOL);
        assertThat(game.play(new Move.Act("break", game.id("egg"), game.id("hammer"))))
                .contains(new Event.Told("Crack."), new Event.Scored(7));
        assertThat(List.of(game.placeOf("egg"), game.placeOf("ruby"))).containsExactly("nowhere", "hall");
        assertThat(game.rules.mapping().describeRoom(game.state, game.room("hall")))
                .isEqualTo("A hall. Shell lies about.");
    }

    @Test
    void actionMustBeValidForItsArtifact() {
        assertThat(game.refusal(act("pull", "egg")).reason()).isEqualTo(Reason.DOES_NOT_APPLY);
    }

    @Test
    void actionOfAClassAppliesToEachMemberAndMayDestroyIt() {
        assertThat(game.play(act("squash", "pie"))).contains(new Event.Told("The pie is gone."));
        assertThat(game.placeOf("pie")).isEqualTo("nowhere");
    }

    @Test
    void actionWithEffectsHappensOnce() {
        game.play(act("pull", "lever"));
        assertThat(game.refusal(act("pull", "lever")))
                .isEqualTo(new Outcome.Refused(Reason.ALREADY_SO, game.id("lever"), "It is down."));
    }

    @Test
    void gameEndsWhenStrengthReachesZero() {
        assertThat(game.refusal(act("push", "lever")).text()).isEqualTo("It is up.");
        game.play(act("pull", "lever"));
        game.play(act("push", "lever"));
        assertThat(game.play(act("push", "lever"))).endsWith(new Event.StrengthChanged(-5, 0), new Event.Died());
        assertThat(game.refusal(Move.Simple.LOOK).reason()).isEqualTo(Reason.GAME_OVER);
    }

    @Test
    void worldsActionGoesBeforeTheGamesOwnVerb() {
        assertThat(game.rules.play(game.state, game.handle(OPEN, "crate"))).isEqualTo(new Outcome.NeedsTool());
        assertThat(game.play(game.handle(OPEN, "crate", "hammer"))).contains(new Event.Told("It splits."));
    }

    @Test
    void gamesOwnVerbAnswersOnceTheWorldsActionIsSpent() {
        game.play(game.handle(OPEN, "crate", "hammer"));
        game.play(CLOSE, "crate");
        assertThat(game.play(OPEN, "crate")).singleElement().isInstanceOf(Event.Did.class);
    }

    @Test
    void monsterThatCannotBeFoughtIsSafeFromThrownWeaponsToo() {
        assertThat(game.play(game.handle(ATTACK, "sage", "dart")))
                .containsExactly(new Event.Told("You think better of it."));
        assertThat(game.play(game.handle(THROW, "sage", "dart")))
                .containsExactly(new Event.Told("You think better of it."));
    }

    @Test
    void topicWithoutSubjectsAnswersAnythingElse() {
        assertThat(game.play(new Move.Ask(game.id("sage"), "fish"))).containsExactly(new Event.Told("Hm?"));
        assertThat(game.play(new Move.Ask(game.id("sage"), "peace")))
                .containsExactly(new Event.Told("Agreed."), new Event.Scored(2));
    }

    @Test
    void winEffectEndsTheGame() {
        assertThat(game.play(new Move.Act("bow", null, null))).endsWith(new Event.Won("Curtain."));
        assertThat(game.state.isWon()).isTrue();
    }
}
