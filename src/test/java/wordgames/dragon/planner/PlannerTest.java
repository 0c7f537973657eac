package wordgames.dragon.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.dragon.rules.Move.Verb.DROP;
import static wordgames.dragon.rules.Move.Verb.TAKE;
import static wordgames.dragon.rules.Move.Verb.THROW;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import wordgames.Dice;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Playthrough;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Text;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;
import wordgames.dragon.world.file.WorldFiles;
import wordgames.dragon.world.file.WorldReader;

class PlannerTest {
    private static final World CELLAR = WorldFiles.open("cellar");

    private static Playthrough in(String testWorld) {
        return new Playthrough(WorldFiles.open("src/test/resources/worlds/" + testWorld + ".yaml"), 1);
    }

    private static Verdict verdict(Playthrough game) {
        return new Planner(game.rules).solve(game.state);
    }

    private static List<Move> plannedMoves(Playthrough game) {
        return ((Verdict.Winnable) verdict(game))
                .plan().stream().map(Hint::next).toList();
    }

    @Property(tries = 15, seed = "5")
    void followingTheHintsWinsFromWhereverThePlayerHasWandered(@ForAll long seed) {
        Playthrough game = new Playthrough(CELLAR, seed);
        game.wander(60, new Dice(seed));
        Planner planner = new Planner(game.rules);
        Assume.that(planner.judge(game.state) instanceof Verdict.Winnable);
        while (!game.state.isOver()) {
            game.play(((Verdict.Winnable) planner.advise(game.state))
                    .plan()
                    .get(0)
                    .next());
        }
        assertThat(game.state.isWon()).isTrue();
    }

    @Property(tries = 15, seed = "6")
    void noStateOnTheWayToAWinIsCalledRuined(@ForAll long seed) {
        Playthrough game = new Playthrough(CELLAR, seed);
        for (Hint hint : ((Verdict.Winnable) verdict(game)).plan()) {
            assertThat(Survey.ruinOf(hint.state())).isEmpty();
        }
    }

    @Test
    void droppedThingsAreFetchedAgain() {
        Playthrough game = in("winnable/wasteful");
        game.play(TAKE, "coin");
        game.go(Direction.EAST);
        game.play(DROP, "coin");
        game.go(Direction.WEST);
        assertThat(plannedMoves(game)).contains(game.handle(Move.Verb.PUT, "stable.turnstile", "coin"));
    }

    @Test
    void usingUpANeededThingRuinsTheGameAtOnce() {
        Playthrough game = in("winnable/wasteful");
        game.play(game.handle(THROW, "square.fountain", "coin"));
        assertThat(verdict(game)).isEqualTo(new Verdict.Ruined(new Ruin.Lost(game.id("coin")), Optional.empty()));
    }

    @Test
    void keyBehindItsOwnLockIsOutOfReach() {
        Playthrough game = in("unwinnable/key-behind-its-lock");
        assertThat(verdict(game))
                .isEqualTo(new Verdict.Ruined(new Ruin.OutOfReach(game.id("steel-key")), Optional.empty()));
    }

    @Test
    void keyIsBlamedRatherThanTheSceneryBehindItsDoor() {
        Playthrough game = new Playthrough(WorldReader.read("""
                format: 1
                id: shrine
                title: Shrine
                rooms:
                  porch: {name: Porch, description: Cold.}
                  shrine:
                    name: Shrine
                    description: Dim.
                    scenery:
                      gong: {description: Brass., actions: {verbs: strike, message: Bong., effects: {win: Struck.}}}
                portals:
                  gate: {from: porch, direction: in, to: shrine, description: a gate, door: locked, key: key}
                artifacts:
                  key: {description: Iron., in: shrine}
                """, "shrine", "shrine"), 1);
        assertThat(verdict(game)).isEqualTo(new Verdict.Ruined(new Ruin.OutOfReach(game.id("key")), Optional.empty()));
    }

    @Test
    void fallingWhereThereIsNoWayBackRuinsTheGame() {
        Playthrough game = in("unwinnable/no-way-back");
        game.go(Direction.DOWN);
        assertThat(verdict(game)).isInstanceOf(Verdict.Ruined.class);
    }

    @Test
    void whatOnlyPlayingCanShowIsProvedBySeeingEveryState() {
        assertThat(verdict(in("unwinnable/one-coin-two-slots"))).isInstanceOf(Verdict.Ruined.class);
    }

    @Test
    void searchThatRunsOutOfTurnsCannotTell() {
        Playthrough game = in("unwinnable/one-coin-two-slots");

        assertThat(new Planner(game.rules, 3).judge(game.state)).isInstanceOf(Verdict.Unknown.class);
    }

    @Test
    void hintCarriesTheNudgeOfThePuzzleThatItsErrandServes() {
        Playthrough game = new Playthrough(WorldReader.read("""
                format: 1
                id: bell
                title: Bell
                rooms:
                  tower:
                    name: Tower
                    description: High.
                    scenery:
                      bell:
                        description: Bronze.
                        actions: {verbs: ring, tool: stick, nudge: The bell is silent., message: Dong., effects: {win: Rung.}}
                  lawn: {name: Lawn, description: Green.}
                portals:
                  stair: {from: tower, direction: down, to: lawn, description: a stair}
                artifacts:
                  stick: {description: Ash., in: lawn}
                """, "bell", "bell"), 1);
        assertThat(((Verdict.Winnable) verdict(game)).plan().get(0))
                .isEqualTo(new Hint(
                        game.state,
                        new Move.Go(Direction.DOWN),
                        game.handle(TAKE, "stick"),
                        game.room("lawn"),
                        List.of(new Text.Plain("The bell is silent."))));
    }

    @Test
    void thingIsCarriedOutOfTheRoomThatForbidsItsAction() {
        Playthrough game = new Playthrough(CELLAR, 1);
        game.state = game.rules.conjure(game.state, game.id("hammer"), ThingId.PLAYER);
        assertThat(plannedMoves(game))
                .containsSubsequence(game.handle(TAKE, "egg"), new Move.Act("hit", game.id("egg"), game.id("hammer")));
    }
}
