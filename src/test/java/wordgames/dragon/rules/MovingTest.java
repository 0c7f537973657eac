package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.dragon.rules.Move.Verb.ATTACK;
import static wordgames.dragon.rules.Move.Verb.CLOSE;
import static wordgames.dragon.rules.Move.Verb.DROP;
import static wordgames.dragon.rules.Move.Verb.LIGHT;
import static wordgames.dragon.rules.Move.Verb.OPEN;
import static wordgames.dragon.rules.Move.Verb.TAKE;
import static wordgames.dragon.rules.Move.Verb.UNLOCK;
import static wordgames.dragon.world.Direction.DOWN;
import static wordgames.dragon.world.Direction.NORTH;
import static wordgames.dragon.world.Direction.UP;
import static wordgames.dragon.world.Direction.WEST;

import org.junit.jupiter.api.Test;
import wordgames.dragon.rules.Outcome.Reason;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

class MovingTest {
    private static final String LOCKED_DOOR = """
              door: {from: hall, direction: down, to: cave, description: a door, door: locked, key: key}
            artifacts:
              key: {description: A key., in: hall}
              twig: {description: A twig., in: player}
            """;

    private static final String DARK_CAVE = """
              hole: {from: hall, direction: down, to: cave, description: a hole}
            artifacts:
              lamp: {description: A lamp., light: unlit, in: player}
              gem: {description: A gem., in: cave}
            """;

    @Test
    void playerHasIdZeroAndStartsInRoomZero() {
        Playthrough game = Playthrough.on("");
        assertThat(game.id("player").number()).isZero();
        assertThat(game.rules.creatures().locate(game.state, ThingId.PLAYER)).isEqualTo(new RoomId(0));
    }

    @Test
    void movementNeedsAValidPortal() {
        Playthrough game = Playthrough.on("");
        assertThat(game.refusal(new Move.Go(WEST)).reason()).isEqualTo(Reason.NO_EXIT);
        assertThat(game.go(NORTH)).singleElement().isInstanceOf(Event.Entered.class);
        assertThat(game.placeOf("player")).isEqualTo("yard");
    }

    @Test
    void doorIsTheSameFromBothSides() {
        Playthrough game =
                Playthrough.on("  gate: {from: hall, direction: east, to: yard, description: a gate, door: open}");
        game.play(CLOSE, "gate");
        game.go(NORTH);
        assertThat(game.go(WEST)).first().isEqualTo(new Event.Implied(new Move.Handle(OPEN, game.id("gate"))));
        assertThat(game.placeOf("player")).isEqualTo("hall");
    }

    @Test
    void oneWayPortalHasNoWayBack() {
        Playthrough game =
                Playthrough.on("  chute: {from: hall, direction: down, to: cave, one-way: true, description: a chute}");
        game.go(DOWN);
        assertThat(game.refusal(new Move.Go(UP)).reason()).isEqualTo(Reason.NO_EXIT);
    }

    @Test
    void hiddenPortalIsNoExitUntilRevealed() {
        Playthrough game = Playthrough.on("""
                  panel: {from: hall, direction: down, to: cave, hidden: true, description: a panel}
                triggers:
                  creak: {after: 1, effects: {reveal: panel}}
                """);
        assertThat(game.refusal(new Move.Go(DOWN)).reason()).isEqualTo(Reason.NO_EXIT);
        assertThat(game.pass()).last().isInstanceOf(Event.Uncovered.class);
        game.go(DOWN);
    }

    @Test
    void lockedDoorNeedsItsOwnKey() {
        Playthrough game = Playthrough.on(LOCKED_DOOR);
        assertThat(game.refusal(new Move.Go(DOWN)).reason()).isEqualTo(Reason.LOCKED);
        assertThat(game.rules.play(game.state, game.handle(UNLOCK, "door"))).isEqualTo(new Outcome.NeedsTool());
        assertThat(game.refusal(game.handle(UNLOCK, "door", "twig")).reason()).isEqualTo(Reason.WRONG_TOOL);
        game.play(game.handle(UNLOCK, "door", "key"));
        game.go(DOWN);
        assertThat(game.placeOf("key")).isEqualTo("player");
    }

    @Test
    void openingALockedDoorUsesTheKeyInHand() {
        Playthrough game = Playthrough.on(LOCKED_DOOR);
        game.play(TAKE, "key");
        assertThat(game.play(OPEN, "door"))
                .first()
                .isEqualTo(new Event.Implied(new Move.Handle(UNLOCK, game.id("door"), game.id("key"))));
        assertThat(game.state.is(game.id("door"), Mark.SHUT)).isFalse();
    }

    @Test
    void guardBarsTheWayUntilOvercome() {
        Playthrough game = Playthrough.on("""
                  stair: {from: hall, direction: down, to: cave, guard: imp, description: a stair}
                creatures:
                  imp: {description: An imp., strength: 1, in: hall}
                """);
        assertThat(game.refusal(new Move.Go(DOWN))).isEqualTo(new Outcome.Refused(Reason.GUARDED, game.id("imp"), ""));
        game.play(ATTACK, "imp");
        game.go(DOWN);
    }

    @Test
    void portalWithFailingConditionsGivesTheAuthorsWords() {
        Playthrough game = Playthrough.on(
                "  ford: {from: hall, direction: down, to: cave, description: a ford, when: {flag: raised}, otherwise: Too deep.}");
        assertThat(game.refusal(new Move.Go(DOWN)).text()).isEqualTo("Too deep.");
    }

    @Test
    void darkRoomShowsNothingWithoutALitLight() {
        Playthrough game = Playthrough.on(DARK_CAVE);
        game.go(DOWN);
        assertThat(game.refusal(game.handle(TAKE, "gem")).reason()).isEqualTo(Reason.NOT_IN_SIGHT);
        assertThat(game.play(LIGHT, "lamp")).last().isInstanceOf(Event.LightChanged.class);
        game.play(DROP, "lamp");
        game.play(TAKE, "gem");
    }

    @Test
    void thingIsRememberedWhereItWasLastSeen() {
        Playthrough game = Playthrough.on(DARK_CAVE);
        game.go(DOWN);
        assertThat(game.state.of(game.id("gem")).lastSeen()).isEqualTo(Nowhere.NOWHERE);
        game.play(LIGHT, "lamp");
        game.go(UP);
        assertThat(game.state.of(game.id("gem")).lastSeen()).isEqualTo(game.room("cave"));
    }

    @Test
    void lightPutOutAndDroppedInTheDarkCanBeGropedFor() {
        Playthrough game = Playthrough.on(DARK_CAVE);
        game.go(DOWN);
        game.play(DROP, "lamp");
        assertThat(game.play(LIGHT, "lamp")).last().isInstanceOf(Event.LightChanged.class);
    }
}
