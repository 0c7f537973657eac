package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.IN_HAND;
import static wordgames.dragon.survey.Fact.OfThing.MET;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;

/**
 * All that could ever be reached from one state. It is hopeful: it forgets that things are used up and that doors close
 * behind the player. So what it rules out is certainly impossible, while what it allows has still to be played.
 */
public final class Survey {
    private final GameState state;
    private final Closure closure = new Closure();

    private Survey(GameState state, Set<Step> avoided, Consumer<Ways> gathering) {
        this.state = state;
        gathering.accept(new Ways(state, way -> {
            if (way.step() == null || avoided.isEmpty() || !avoided.contains(way.step())) {
                closure.add(way);
            }
        }));
        closure.run(Odds.LUCK);
    }

    /** Covers even the scenery and the remarks that lead nowhere. */
    public static Survey ofEverything(GameState state) {
        return new Survey(state, Set.of(), Ways::gatherAll);
    }

    /** Covers what may lead to a win. It does without some steps, in order to find other ways. */
    public static Survey ofWinning(GameState state, Set<Step> avoided) {
        return new Survey(state, avoided, Ways::gatherEssentials);
    }

    /** Covers little more than an earlier outline counted on. It is far quicker, but rules nothing out. */
    public static Survey along(Outline earlier, GameState state) {
        return new Survey(state, Set.of(), ways -> ways.gatherAlong(earlier));
    }

    /** Why the game certainly cannot be won, if a survey can tell. It plays nothing, and so is quick. */
    public static Optional<Ruin> ruinOf(GameState state) {
        if (state.isOver()) {
            return state.isWon() ? Optional.empty() : Optional.of(new Ruin.NoWay());
        }
        Survey survey = ofWinning(state, Set.of());
        return survey.closure.has(Fact.OfGame.WON) ? Optional.empty() : Optional.of(survey.blame());
    }

    public boolean canReach(RoomId room) {
        return closure.has(new Fact.Reach(room));
    }

    /** Whether the player could ever have the thing in sight. */
    public boolean canMeet(ThingId thing) {
        return closure.has(MET.of(thing));
    }

    /** Whether an action, a topic or an order could still happen. */
    public boolean canHappen(Action action) {
        return closure.has(new Fact.Ran(action.script().key(), action.tool()));
    }

    public boolean canHappen(Trigger trigger) {
        return closure.has(new Fact.Ran(trigger.script().key(), null));
    }

    public Optional<Outline> toWin() {
        return Outliner.trace(closure, Fact.OfGame.WON);
    }

    public Optional<Outline> toHold(ThingId artifact) {
        return Outliner.trace(closure, IN_HAND.of(artifact));
    }

    /**
     * Hands the player one thing after another, until one makes the difference. Scenery that is cut off comes last, since
     * the fault most likely lies with what should have opened the way.
     */
    private Ruin blame() {
        List<Thing> suspects = state.world().things().stream()
                .filter(thing -> !(thing instanceof Portal) && !closure.has(having(thing)))
                .filter(thing -> wasSeen(thing) || !isGone(thing))
                .sorted(Comparator.comparing((Thing thing) -> thing instanceof Scenery && !isGone(thing))
                        .thenComparing(thing -> !wasSeen(thing)))
                .toList();
        for (Thing suspect : suspects) {
            closure.add(Way.to(MET.of(suspect.id())));
            closure.add(Way.to(having(suspect)));
            closure.run(Odds.LUCK);
            if (closure.has(Fact.OfGame.WON)) {
                return isGone(suspect) ? new Ruin.Lost(suspect.id()) : new Ruin.OutOfReach(suspect.id());
            }
        }
        return new Ruin.NoWay();
    }

    private static Fact having(Thing thing) {
        return (thing instanceof Artifact ? IN_HAND : MET).of(thing.id());
    }

    private boolean isGone(Thing thing) {
        return state.roomOf(thing.id()) == Nowhere.NOWHERE;
    }

    private boolean wasSeen(Thing thing) {
        return state.of(thing.id()).lastSeen() != Nowhere.NOWHERE;
    }
}
