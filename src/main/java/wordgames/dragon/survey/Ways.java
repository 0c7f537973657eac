package wordgames.dragon.survey;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;

/**
 * The ways from one state, as they are gathered. Together they must never leave out something that the real rules allow:
 * that is what makes "this game cannot be won" certain. So what is possible but not modelled goes in {@link Way#perhaps}.
 */
final class Ways {
    private final GameState state;
    private final Consumer<Way> out;
    private final Interceptions interceptions;
    private final Set<Condition> asked = new HashSet<>();
    private final Queue<Condition> unanswered = new ArrayDeque<>();
    private final Set<Condition.Count> countsSet = new LinkedHashSet<>();

    /** The numbers of the things that some way needs. */
    private final BitSet needed = new BitSet();

    Ways(GameState state, Consumer<Way> out) {
        this.state = state;
        this.out = out;
        this.interceptions = new Interceptions(state);
    }

    /** Gives out the ways to everything in the world. */
    void gatherAll() {
        gather(action -> true, script -> true, thing -> true);
    }

    /** Leaves out remarks, and scenery that no other way needs. */
    void gatherEssentials() {
        gather(Action::changesAnything, script -> true, thing -> !(thing instanceof Scenery) || thing.isContainer());
    }

    void gatherAlong(Outline outline) {
        Predicate<Script> counted = script -> outline.scripts().contains(script.key());
        gather(
                action -> counted.test(action.script()),
                counted,
                thing -> outline.kept().contains(thing.id()));
    }

    private void gather(Predicate<Action> actions, Predicate<Script> otherScripts, Predicate<Thing> things) {
        new ScriptWays(this).gather(actions, otherScripts);
        RoomWays roomWays = new RoomWays(this);
        ThingWays thingWays = new ThingWays(this);
        roomWays.gather();
        for (Thing thing : state.world().things()) {
            if (things.test(thing)) {
                thingWays.gather(thing);
            }
            if (thing instanceof Portal portal) {
                roomWays.gather(portal);
            }
        }
        answerConditions();
        new MonsterWays(this).gather();
        answerConditions();
        for (Thing thing : state.world().things()) {
            if (needed.get(thing.id().number()) && !things.test(thing)) {
                thingWays.gather(thing);
            }
        }
        answerConditions();
    }

    private void answerConditions() {
        while (!unanswered.isEmpty()) {
            ConditionWays.gather(unanswered.remove(), this);
        }
    }

    GameState state() {
        return state;
    }

    Interceptions interceptions() {
        return interceptions;
    }

    void add(Way way) {
        for (Fact need : way.needs()) {
            if (need instanceof Fact.Is is) {
                needed.set(is.subject().number());
            }
        }
        out.accept(way);
    }

    /** Adds a way that takes one of the game's own verbs. */
    void add(Way way, Step.Handle step) {
        add(way.by(step), interceptions.of(step, state));
    }

    /** Adds a way that is sure while some conditions fail. Other words may get round them, so it is possible anyway. */
    void add(Way way, List<Condition> obstacles) {
        if (obstacles.isEmpty()) {
            add(way);
        } else {
            add(way.needing(failing(obstacles)));
            add(way.with(Odds.LUCK));
        }
    }

    /** The fact that a condition holds. The ways to it are gathered later. */
    Fact holding(Condition condition) {
        if (condition instanceof Condition.In in) {
            return new Fact.Reach(in.room());
        } else if (asked.add(condition)) {
            unanswered.add(condition);
        }
        return new Fact.Holds(condition);
    }

    List<Fact> holding(List<Condition> conditions) {
        return conditions.stream().map(this::holding).toList();
    }

    List<Fact> failing(List<Condition> conditions) {
        return conditions.stream().map(Condition::negated).map(this::holding).toList();
    }

    /** Each value to which a script sets a counter. */
    Set<Condition.Count> countsSet() {
        return countsSet;
    }
}
