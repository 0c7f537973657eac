package wordgames.dragon.survey;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * All that could ever be reached from one state. It is hopeful: it forgets that things are used up and that doors close
 * behind the player. So what it rules out is certainly impossible, while what it allows has still to be played.
 */
public final class Survey {
    private final World world;
    private final GameState state;
    private final Set<Step> avoided;
    private final Closure closure;

    public Survey(World world, GameState state) {
        this(world, state, Set.of());
    }

    /** A survey that does without some steps, in order to find other ways. */
    public Survey(World world, GameState state, Set<Step> avoided) {
        this.world = world;
        this.state = state;
        this.avoided = avoided;
        this.closure = explore();
    }

    /** The same answer as {@link #ruin()}, and sooner for a game that can plainly be won. */
    public static Optional<Ruin> ruinOf(World world, GameState state) {
        Closure essentials = new Closure();
        new Ways(world, state, essentials::add).withoutColour();
        essentials.run(Odds.LUCK);
        return essentials.has(Fact.Goal.WON) ? Optional.empty() : new Survey(world, state).ruin();
    }

    private Closure explore() {
        Closure explored = new Closure();
        new Ways(world, state, way -> {
                    if (way.step() == null || avoided.isEmpty() || !avoided.contains(way.step())) {
                        explored.add(way);
                    }
                })
                .all();
        explored.run(Odds.LUCK);
        return explored;
    }

    public boolean canReach(RoomId room) {
        return closure.has(new Fact.Reach(room));
    }

    /** Whether the player could ever have the thing in sight. */
    public boolean canMeet(ThingId thing) {
        return closure.has(Fact.Standing.MET.of(thing));
    }

    /** Whether an action or a topic could still happen. */
    public boolean canHappen(Action action) {
        return closure.has(new Fact.Ran(action.script().key(), action.tool()));
    }

    public boolean canHappen(Trigger trigger) {
        return closure.has(new Fact.Ran(trigger.script().key(), null));
    }

    public Optional<Outline> toWin() {
        return Outliner.trace(closure, Fact.Goal.WON);
    }

    public Optional<Outline> toHold(ThingId artifact) {
        return Outliner.trace(closure, Fact.Standing.IN_HAND.of(artifact));
    }

    /** Why the game certainly cannot be won, if that is so. */
    public Optional<Ruin> ruin() {
        return state.isWon() || closure.has(Fact.Goal.WON) ? Optional.empty() : Optional.of(blame());
    }

    /** Scenery that is cut off is blamed last, since the fault most likely lies with what should have opened the way. */
    private Ruin blame() {
        List<Thing> missing = world.things().stream()
                .filter(thing -> !(thing instanceof Portal) && !canMeet(thing.id()))
                .filter(thing -> wasSeen(thing.id()) || !isGone(thing.id()))
                .sorted(Comparator.comparing(thing -> !wasSeen(thing.id())))
                .toList();
        List<Thing> likeliest = missing.stream()
                .filter(thing -> !(thing instanceof Scenery) || isGone(thing.id()))
                .toList();
        return culpritAmong(likeliest)
                .or(() -> culpritAmong(missing))
                .<Ruin>map(culprit -> isGone(culprit) ? new Ruin.Lost(culprit) : new Ruin.OutOfReach(culprit))
                .orElseGet(Ruin.NoWay::new);
    }

    /** Hands the player one thing after another, until one makes the difference. */
    private Optional<ThingId> culpritAmong(List<Thing> suspects) {
        Closure whatIf = explore();
        for (Thing suspect : suspects) {
            whatIf.add(Way.to(Fact.Standing.MET.of(suspect.id())));
            whatIf.run(Odds.LUCK);
            if (whatIf.has(Fact.Goal.WON)) {
                return Optional.of(suspect.id());
            }
        }
        return Optional.empty();
    }

    private boolean isGone(ThingId thing) {
        return state.roomOf(thing) == Nowhere.NOWHERE;
    }

    private boolean wasSeen(ThingId thing) {
        return state.of(thing).lastSeen() != Nowhere.NOWHERE;
    }
}
