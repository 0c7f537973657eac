package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.Standing.ASIDE;
import static wordgames.dragon.survey.Fact.Standing.DEAD;
import static wordgames.dragon.survey.Fact.Standing.GONE;
import static wordgames.dragon.survey.Fact.Standing.IN_HAND;
import static wordgames.dragon.survey.Fact.Standing.MET;
import static wordgames.dragon.survey.Fact.Standing.SHOWN;
import static wordgames.dragon.survey.Fact.Standing.STIRRED;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wordgames.dragon.artifacts.Artifacts;
import wordgames.dragon.creatures.Creatures;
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

    private final World world;
    private final GameState state;
    private final Consumer<Way> out;
    private final Creatures creatures;
    private final List<Artifact> weapons;
    private final int uneaten;

    MonsterWays(World world, GameState state, Consumer<Way> out) {
        this.world = world;
        this.state = state;
        this.out = out;
        this.creatures = new Creatures(world);
        this.weapons = world.artifacts().stream()
                .filter(artifact -> artifact.force() > 0)
                .toList();
        this.uneaten = world.artifacts().stream()
                .filter(food -> state.placeOf(food.id()) != Nowhere.NOWHERE)
                .mapToInt(Artifact::nourishment)
                .sum();
    }

    void all(Set<Condition> asked) {
        for (Monster monster : world.monsters()) {
            if (state.of(monster.id()).strength() > 0) {
                consequences(monster);
                fights(monster);
                lures(monster);
            }
        }
        for (Condition condition : asked) {
            if (condition instanceof Condition.At at
                    && at.place() instanceof RoomId room
                    && world.thing(at.thing()) instanceof Monster monster
                    && monster.habits().mayEnter(room)) {
                lure(monster, room, new Fact.Reach(room), new Fact.Holds(at), Odds.SURE);
            }
        }
    }

    private void consequences(Monster monster) {
        ThingId id = monster.id();
        Fact overcome = new Fact.Holds(Condition.Status.OVERCOME.of(id));
        out.accept(Way.to(overcome, DEAD.of(id)));
        out.accept(Way.to(GONE.of(id), DEAD.of(id)));
        out.accept(Way.to(ASIDE.of(id), overcome));
        out.accept(Way.to(ASIDE.of(id), GONE.of(id)));
        if (state.placeOf(id) == Nowhere.NOWHERE || monster.habits().everMoves()) {
            out.accept(Way.to(new Fact.Access(id), DEAD.of(id)).with(Odds.RISKY));
        }
        if (monster.habits().everMoves()) {
            // A monster off stage cannot wander, until an effect brings it on.
            Fact afoot = state.placeOf(id) == Nowhere.NOWHERE ? GONE.of(id) : SHOWN.of(id);
            Stream.of(MET, GONE, STIRRED)
                    .forEach(standing ->
                            out.accept(Way.to(standing.of(id), afoot).byLuck()));
        }
    }

    private void fights(Monster monster) {
        if (monster.canBeFought()) {
            ThingId id = monster.id();
            fight(Way.to(DEAD.of(id), MET.of(id)), new Step.Fight(id, null), Artifacts.FISTS);
            for (Artifact weapon : weapons) {
                fight(
                        Way.to(DEAD.of(id), MET.of(id), IN_HAND.of(weapon.id())),
                        new Step.Fight(id, weapon.id()),
                        weapon.force());
            }
        }
    }

    private void fight(Way way, Step.Fight step, int force) {
        long wounds = Wounds.worst(state, step.monster(), force);
        Odds odds = wounds < state.strength()
                ? Odds.SURE
                : wounds < (long) state.strength() + uneaten ? Odds.RISKY : Odds.LUCK;
        long cost = FIGHT + WOUND * wounds + Wounds.blowsToKill(state, step.monster(), force);
        out.accept(way.by(step).with(odds).costing((int) Math.min(cost, Integer.MAX_VALUE)));
    }

    private void lures(Monster monster) {
        for (Monster rival : world.rivalsOf(monster)) {
            if (state.of(rival.id()).strength() > 0) {
                out.accept(Way.to(DEAD.of(monster.id())).byLuck());
                // The one at home strikes first, and so wins a tie.
                boolean wins = Wounds.blowsToKill(state, rival.id(), monster.damage())
                        < Wounds.blowsToKill(state, monster.id(), rival.damage());
                boolean inRange = !(state.placeOf(rival.id()) instanceof RoomId room)
                        || monster.habits().mayEnter(room);
                lure(
                        monster,
                        rival.id(),
                        MET.of(rival.id()),
                        DEAD.of(wins ? rival.id() : monster.id()),
                        inRange ? Odds.SURE : Odds.LUCK);
            }
        }
        if (state.placeOf(monster.id()) instanceof RoomId post) {
            for (Exit exit : world.room(post).exits()) {
                if (monster.habits().mayEnter(exit.to())) {
                    lure(monster, exit.to(), new Fact.Pass(exit.portal(), post), GONE.of(monster.id()), Odds.SURE);
                }
            }
        }
    }

    private void lure(Monster monster, Place to, Fact arrival, Fact result, Odds odds) {
        for (ThingId bait : monster.habits().baits()) {
            out.accept(Way.to(result, arrival, MET.of(monster.id()), IN_HAND.of(bait))
                    .by(new Step.Lure(monster.id(), bait, to))
                    .with(odds));
        }
    }
}
