package wordgames.dragon.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.creatures.Creatures;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** Blows and deaths, whoever deals them. */
final class Fights {
    private final Turn turn;
    private final Creatures creatures;

    Fights(Turn turn) {
        this.turn = turn;
        this.creatures = turn.rules().creatures();
    }

    void playerStrikes(ThingId monster, @Nullable ThingId weapon) {
        turn.update(creatures.provoke(turn.state(), monster));
        strike(ThingId.PLAYER, monster, weapon, turn.rules().artifacts().force(weapon));
    }

    void monsterStrikes(Monster monster, ThingId victim) {
        if (monster.damage() > 0) {
            strike(monster.id(), victim, null, monster.damage());
        }
    }

    private void strike(ThingId attacker, ThingId victim, @Nullable ThingId weapon, int force) {
        int damage = Math.min(force, turn.state().of(victim).strength());
        turn.update(creatures.changeStrength(turn.state(), victim, -damage));
        int left = turn.state().of(victim).strength();
        if (isWitnessed(victim)) {
            turn.report(new Event.Blow(attacker, victim, weapon, damage, left));
        }
        if (left == 0 && !victim.equals(ThingId.PLAYER)) {
            slay(victim);
        }
    }

    void slay(ThingId monster) {
        Mapping mapping = turn.rules().mapping();
        if (!(turn.state().placeOf(monster) instanceof RoomId room)) {
            return;
        }
        if (isWitnessed(monster)) {
            boolean lit = turn.rules().sight().isLit(turn.state());
            turn.report(new Event.Slain(monster, lit ? mapping.listArtifacts(turn.state(), monster) : List.of()));
        }
        GameState marked = mapping.decorateRoom(
                mapping.spill(turn.state(), monster),
                room,
                turn.world().monster(monster).lines().mark());
        turn.update(mapping.removeMoveableObject(marked, monster)
                .change(monster, now -> now.withStrength(0).marked(Mark.OVERCOME, true)));
    }

    private boolean isWitnessed(ThingId creature) {
        return turn.state().showsIn(creature, turn.state().here());
    }
}
