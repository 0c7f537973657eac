package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.ASIDE;
import static wordgames.dragon.survey.Fact.OfThing.DEAD;
import static wordgames.dragon.survey.Fact.OfThing.EMPTIED;
import static wordgames.dragon.survey.Fact.OfThing.GONE;
import static wordgames.dragon.survey.Fact.OfThing.IN_HAND;
import static wordgames.dragon.survey.Fact.OfThing.LOOSE;
import static wordgames.dragon.survey.Fact.OfThing.MET;
import static wordgames.dragon.survey.Fact.OfThing.SHOWN;

import java.util.List;
import wordgames.dragon.artifacts.Artifacts;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The ways past a monster: fighting it, luring it, setting a rival on it, or waiting for it to move. */
final class MonsterWays {
    /** What a fight, and each point of strength that it takes, is worth in turns: enough that wit comes first. */
    private static final int FIGHT = 100;

    private static final int WOUND = 10;

    private final Ways ways;
    private final GameState state;
    private final World world;
    private final List<Artifact> weapons;
    private final long uneaten;

    MonsterWays(Ways ways) {
        this.ways = ways;
        this.state = ways.state();
        this.world = state.world();
        this.weapons = world.artifacts().stream()
                .filter(artifact -> artifact.force() > 0)
                .toList();
        this.uneaten = world.artifacts().stream()
                .filter(food -> state.placeOf(food.id()) != Nowhere.NOWHERE)
                .mapToLong(Artifact::nourishment)
                .sum();
    }

    void gather() {
        for (Monster monster : world.monsters()) {
            if (state.of(monster.id()).strength() > 0) {
                consequences(monster);
                fights(monster);
                lures(monster);
            }
        }
    }

    /** The ways to have a monster in a place. */
    static List<Way> bringing(Monster monster, Place place, Fact goal) {
        if (place == Nowhere.NOWHERE) {
            return List.of(Way.to(goal, DEAD.of(monster.id())));
        }
        return place instanceof RoomId room
                        && !room.equals(RoomId.HERE)
                        && monster.habits().mayEnter(room)
                ? luring(monster, room, Way.to(goal, new Fact.Reach(room)))
                : List.of();
    }

    private void consequences(Monster monster) {
        ThingId id = monster.id();
        ways.add(Way.to(GONE.of(id), DEAD.of(id)));
        ways.add(Way.to(EMPTIED.of(id), DEAD.of(id)));
        ways.add(Way.to(ASIDE.of(id), ways.holding(Condition.Status.OVERCOME.of(id))));
        ways.add(Way.to(ASIDE.of(id), GONE.of(id)));
        if (monster.habits().everMoves() && state.placeOf(id) != Nowhere.NOWHERE) {
            ways.add(Way.perhaps(LOOSE.of(id), SHOWN.of(id)).by(new Step.Linger()));
            ways.add(Way.perhaps(GONE.of(id), LOOSE.of(id)));
        }
    }

    private void fights(Monster monster) {
        if (monster.canBeFought()) {
            Way killing = Way.to(DEAD.of(monster.id()), MET.of(monster.id()));
            fight(killing, new Step.Fight(monster.id(), null), Artifacts.FISTS);
            for (Artifact weapon : weapons) {
                Way armed = killing.needing(List.of(IN_HAND.of(weapon.id())));
                fight(armed, new Step.Fight(monster.id(), weapon.id()), weapon.force());
            }
        }
    }

    private void fight(Way way, Step.Fight step, int force) {
        ThingId monster = step.monster();
        long shortfall = Wounds.shortfall(state, monster, force);
        Odds odds = shortfall == 0 ? Odds.SURE : shortfall <= uneaten ? Odds.RISKY : Odds.LUCK;
        long cost = FIGHT + WOUND * Wounds.worst(state, monster, force) + Wounds.blowsToKill(state, monster, force);
        ways.add(way.by(step).with(odds).costing((int) Math.min(cost, Integer.MAX_VALUE)));
    }

    private void lures(Monster monster) {
        for (Monster rival : world.rivalsOf(monster)) {
            if (state.of(rival.id()).strength() > 0) {
                ways.add(Way.perhaps(DEAD.of(monster.id())).by(new Step.Linger()));
                // The one at home strikes first, and so wins a tie.
                Monster loser = Wounds.outfights(state, monster, rival) ? rival : monster;
                boolean inRange = !(state.placeOf(rival.id()) instanceof RoomId room)
                        || monster.habits().mayEnter(room);
                Way duel = Way.to(DEAD.of(loser.id()), MET.of(rival.id())).with(inRange ? Odds.SURE : Odds.LUCK);
                luring(monster, rival.id(), duel).forEach(ways::add);
            }
        }
        if (state.placeOf(monster.id()) instanceof RoomId post) {
            for (Exit exit : world.room(post).exits()) {
                if (monster.habits().mayEnter(exit.to())) {
                    Way leaving = Way.to(GONE.of(monster.id()), new Fact.Pass(exit.portal(), post));
                    luring(monster, exit.to(), leaving).forEach(ways::add);
                }
            }
        }
    }

    private static List<Way> luring(Monster monster, Place to, Way result) {
        return monster.habits().baits().stream()
                .map(bait -> result.needing(List.of(MET.of(monster.id()), IN_HAND.of(bait)))
                        .by(new Step.Lure(monster.id(), bait, to)))
                .toList();
    }
}
