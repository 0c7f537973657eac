package wordgames.dragon.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.creatures.Creatures;
import wordgames.dragon.mapping.Mapping;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Text;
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
        strike(ThingId.PLAYER, monster, weapon, turn.rules().artifacts().force(weapon), Text.none());
    }

    void strikeRival(Monster monster, Monster rival) {
        if (monster.damage() > 0) {
            strike(monster.id(), rival.id(), null, monster.damage(), Text.none());
        }
    }

    /** A monster announces the next blow of its habit if it has one to hand, and otherwise just strikes. */
    void attackPlayer(Monster monster) {
        for (Blow blow : creatures.comingBlows(turn.state(), monster)) {
            if (turn.state().holds(blow.script().conditions()) && turn.rolls(blow.script())) {
                turn.report(new Event.Warned(monster.id(), turn.state().say(blow.warning())));
                turn.update(turn.state().change(monster.id(), now -> now.announcing(blow)));
                return;
            }
        }
        if (monster.damage() > 0) {
            strike(
                    monster.id(),
                    ThingId.PLAYER,
                    null,
                    monster.damage(),
                    monster.lines().blow());
        }
    }

    void land(Monster monster, Blow blow) {
        Text message = blow.script().message();
        if (blow.damage() > 0) {
            strike(
                    monster.id(),
                    ThingId.PLAYER,
                    null,
                    blow.damage(),
                    message.isEmpty() ? monster.lines().blow() : message);
        } else {
            turn.tell(message);
        }
        if (!turn.state().isOver()) {
            new Effects(turn).apply(blow.script());
        }
    }

    private void strike(ThingId attacker, ThingId victim, @Nullable ThingId weapon, int force, Text words) {
        int strength = turn.state().of(victim).strength();
        int damage = Math.min(force, strength);
        if (isWitnessed(victim)) {
            turn.report(new Event.Blow(
                    attacker,
                    victim,
                    weapon,
                    damage,
                    strength - damage,
                    turn.state().say(words)));
        }
        wound(victim, damage);
    }

    /** Nothing off stage can be hurt. */
    void wound(ThingId victim, int damage) {
        if (turn.state().placeOf(victim) instanceof RoomId) {
            turn.update(creatures.changeStrength(turn.state(), victim, -damage));
            if (turn.state().of(victim).strength() == 0 && !victim.equals(ThingId.PLAYER)) {
                slay(victim);
            }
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
        GameState spilt = mapping.spill(turn.state(), monster);
        GameState marked = turn.world()
                .monster(monster)
                .lines()
                .mark()
                .map(mark -> mapping.decorateRoom(spilt, room, mark))
                .orElse(spilt);
        turn.update(mapping.removeMoveableObject(marked, monster)
                .change(monster, now -> now.withStrength(0).marked(Mark.OVERCOME, true)));
    }

    private boolean isWitnessed(ThingId creature) {
        return turn.state().showsIn(creature, turn.state().here());
    }
}
