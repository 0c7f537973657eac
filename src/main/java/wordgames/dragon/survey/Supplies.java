package wordgames.dragon.survey;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.artifacts.Artifacts;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** During placement, puts out weapons and food before each fight that opens something, and counts what it costs. */
final class Supplies {
    private final World world;
    private final PartlyPlacedGame layout;
    private final Closure closure;

    private final Set<ThingId> reserved = new HashSet<>();
    private final Set<ThingId> mustFall = new HashSet<>();

    private long lostInFights;

    Supplies(World world, PartlyPlacedGame layout) {
        this.world = world;
        this.layout = layout;
        this.closure = layout.closure();
    }

    /** Notes what a puzzle needs: a monster overcome, or a thing that then cannot be counted on as food. */
    void note(Fact need) {
        need.foe().ifPresent(mustFall::add);
        need.thing().ifPresent(reserved::add);
    }

    /** Makes the easiest fight that bars the way winnable, if any can be, and goes on from its far side. */
    boolean winAFight() {
        List<Monster> foes = world.monsters().stream()
                .filter(this::barsTheWay)
                .sorted(Comparator.comparingLong(this::wounds))
                .toList();
        for (Monster foe : foes) {
            // Once the game can be won, a fight that is too hard is the player's own choice.
            if (stockUpFor(foe) || closure.has(Fact.OfGame.WON)) {
                lostInFights += wounds(foe);
                closure.add(Way.to(Fact.OfThing.DEAD.of(foe.id())));
                closure.run(Odds.SURE);
                return true;
            }
        }
        return false;
    }

    private boolean barsTheWay(Monster monster) {
        ThingId id = monster.id();
        if (!monster.canBeFought() || !closure.has(Fact.OfThing.MET.of(id)) || closure.has(Fact.OfThing.DEAD.of(id))) {
            return false;
        }
        boolean holdsSomething = layout.mayHoldSomething(id) && !closure.has(new Fact.Access(id));
        boolean stillStands = mustFall.contains(id) && !closure.has(Fact.holds(Condition.Status.OVERCOME, id));
        return holdsSomething || stillStands || (world.isGuard(id) && !closure.has(Fact.OfThing.ASIDE.of(id)));
    }

    /** Aims to leave half of the starting strength to spare, for monsters met on the way. */
    private boolean stockUpFor(Monster foe) {
        int margin = world.player().strength() / 2;
        for (ThingId id : layout.dice().shuffled(layout.unplaced())) {
            if (world.thing(id) instanceof Artifact supply
                    && (supply.nourishment() > 0 || (supply.force() > 0 && supply.force() > bestForce()))
                    && wounds(foe) + margin >= strengthToHand()) {
                layout.placeWithinReach(id, layout.state().roomOf(foe.id()));
            }
        }
        return wounds(foe) < strengthToHand();
    }

    private long wounds(Monster foe) {
        return Wounds.worst(layout.state(), foe.id(), bestForce());
    }

    private int bestForce() {
        return withinReach(artifact -> artifact.force() > 0)
                .mapToInt(Artifact::force)
                .max()
                .orElse(Artifacts.FISTS);
    }

    private long strengthToHand() {
        return world.player().strength()
                - lostInFights
                + withinReach(food -> food.nourishment() > 0 && !reserved.contains(food.id()))
                        .mapToLong(Artifact::nourishment)
                        .sum();
    }

    private Stream<Artifact> withinReach(Predicate<Artifact> wanted) {
        return world.artifacts().stream()
                .filter(wanted)
                .filter(artifact -> closure.has(Fact.OfThing.IN_HAND.of(artifact.id())));
    }
}
