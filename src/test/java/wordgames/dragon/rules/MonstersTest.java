package wordgames.dragon.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgames.dragon.rules.Move.Verb.ATTACK;
import static wordgames.dragon.rules.Move.Verb.DROP;
import static wordgames.dragon.rules.Move.Verb.WIELD;
import static wordgames.dragon.world.Direction.NORTH;
import static wordgames.dragon.world.Direction.SOUTH;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgames.dragon.world.ThingId;

class MonstersTest {
    private static Playthrough with(String creatures) {
        return Playthrough.on("""
                  gate: {from: yard, direction: north, to: cave, description: a gate, door: locked}
                artifacts:
                  sword: {class: weapon, strength: 5, description: Sharp., in: player}
                  bone: {description: Dry., in: player}
                  gem: {class: treasure, points: 3, description: Red., in: player}
                  ring: {description: Gold., in: orc}
                creatures:
                """ + creatures.indent(2));
    }

    private static Playthrough withOrc(String habits) {
        return with("orc: {description: Green., strength: 10, damage: 3, points: 4, mark: Blood stains the floor., "
                + habits + "}");
    }

    @ParameterizedTest
    @CsvSource({"sword, 5", "bone, 10"})
    void blowTakesTheWieldedWeaponsStrengthAndNothingForANonWeapon(String wielded, int left) {
        Playthrough game = withOrc("in: hall");
        game.play(WIELD, wielded);
        game.play(ATTACK, "orc");
        assertThat(game.state.of(game.id("orc")).strength()).isEqualTo(left);
    }

    @Test
    void bareFistsHaveAStrengthOfOneAndTheMonsterAttacksBack() {
        Playthrough game = withOrc("in: hall");
        assertThat(game.play(ATTACK, "orc"))
                .containsExactly(
                        new Event.Blow(ThingId.PLAYER, game.id("orc"), null, 1, 9, ""),
                        new Event.Blow(game.id("orc"), ThingId.PLAYER, null, 3, 17, ""));
        assertThat(game.rules.creatures().isWounded(game.state, game.id("orc"))).isTrue();
    }

    @Test
    void blowTakesNoMoreStrengthThanItsVictimHas() {
        Playthrough game = with("orc: {description: Huge., strength: 9, damage: 451, attack: 100, in: hall}");
        assertThat(game.pass())
                .endsWith(new Event.Blow(game.id("orc"), ThingId.PLAYER, null, 20, 0, ""), new Event.Died());
    }

    @Test
    void slainMonsterDropsWhatItCarriesMarksTheRoomAndScores() {
        Playthrough game = withOrc("in: hall");
        game.play(game.handle(ATTACK, "orc", "sword"));
        assertThat(game.play(ATTACK, "orc"))
                .endsWith(new Event.Slain(game.id("orc"), List.of(game.id("ring"))), new Event.Scored(4));
        assertThat(game.placeOf("ring")).isEqualTo("hall");
        assertThat(game.rules.mapping().describeRoom(game.state, game.room("hall")))
                .endsWith("Blood stains the floor.");
    }

    @Test
    void monstersActAfterEveryMoveEvenALook() {
        Playthrough game = withOrc("in: hall, attack: 100");
        game.play(Move.Simple.LOOK);
        assertThat(game.state.strength()).isEqualTo(17);
    }

    @Test
    void monsterPursuesThePlayerFromRoomToRoom() {
        Playthrough game = withOrc("in: hall, pursue: 100");
        assertThat(game.go(NORTH)).last().isInstanceOf(Event.Arrived.class);
        assertThat(game.placeOf("orc")).isEqualTo("yard");
    }

    @Test
    void monsterNeverLeavesItsRange() {
        Playthrough game = withOrc("in: hall, pursue: 100, wander: 100, roams: hall");
        game.go(NORTH);
        assertThat(game.placeOf("orc")).isEqualTo("hall");
    }

    @Test
    void monsterWandersButNotThroughALockedPortal() {
        Playthrough game = withOrc("in: hall, wander: 100");
        Set<String> visited = new HashSet<>();
        for (int turn = 0; turn < 30; turn++) {
            game.pass();
            visited.add(game.placeOf("orc"));
        }
        assertThat(visited).containsExactlyInAnyOrder("hall", "yard");
    }

    @Test
    void thiefSnatchesATreasureAndRuns() {
        Playthrough game = withOrc("in: hall, steal: 100");
        assertThat(game.pass()).contains(new Event.Stole(game.id("orc"), game.id("gem")));
        assertThat(List.of(game.placeOf("gem"), game.placeOf("orc"))).containsExactly("orc", "yard");
    }

    @Test
    void luredMonsterFollowsItsBaitPeacefullyAndStaysBesideIt() {
        Playthrough game = withOrc("in: hall, attack: 100, lured-by: bone");
        game.go(NORTH);
        game.play(DROP, "bone");
        game.go(SOUTH);
        assertThat(game.placeOf("orc")).isEqualTo("yard");
        assertThat(game.state.strength()).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"hall, Blow Slain", "yard, FightHeard", "cave, ''"})
    void monstersAttackOneAnotherAndThePlayerHearsOnlyOfWhatIsNear(String room, String told) {
        Playthrough game = with("""
                orc: {description: Green., strength: 10, damage: 3, rivals: elf, in: ROOM}
                elf: {description: Pale., strength: 2, damage: 1, in: ROOM}
                """.replace("ROOM", room));
        assertThat(game.pass().stream()
                        .skip(1)
                        .map(event -> event.getClass().getSimpleName())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(told);
        assertThat(game.placeOf("elf")).isEqualTo("nowhere");
    }
}
