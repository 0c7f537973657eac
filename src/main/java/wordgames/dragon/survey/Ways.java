package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.Standing.ASIDE;
import static wordgames.dragon.survey.Fact.Standing.DEAD;
import static wordgames.dragon.survey.Fact.Standing.IN_HAND;
import static wordgames.dragon.survey.Fact.Standing.MET;
import static wordgames.dragon.survey.Fact.Standing.SHOWN;
import static wordgames.dragon.survey.Fact.Standing.UNLOCKED;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wordgames.dragon.mapping.Sight;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * The rules of the game, restated as ways from one state. They must never leave out something that the real rules allow:
 * that is what makes "this game cannot be won" certain. What is possible but unreliable goes in by luck.
 */
final class Ways {
    private final World world;
    private final GameState state;
    private final Consumer<Way> out;

    Ways(World world, GameState state, Consumer<Way> out) {
        this.world = world;
        this.state = state;
        this.out = out;
    }

    void all() {
        giveOut(thing -> true, action -> true);
    }

    /** Leaves out what seems to be there only for colour. So these ways can prove a win, but never rule one out. */
    void withoutColour() {
        giveOut(Ways::mayMatter, Action::changesAnything);
    }

    private static boolean mayMatter(Thing thing) {
        return !(thing instanceof Scenery)
                || thing.lock().isPresent()
                || !thing.actions().isEmpty();
    }

    private void giveOut(Predicate<Thing> things, Predicate<Action> actions) {
        ScriptWays scripts = new ScriptWays(world, state, actions, out);
        scripts.all();
        Set<Condition> asked = new LinkedHashSet<>(scripts.conditions());
        out.accept(Way.to(new Fact.Reach(state.here())));
        out.accept(Way.to(new Fact.Access(ThingId.PLAYER)));
        world.rooms().forEach(this::room);
        for (Thing thing : world.things()) {
            if (things.test(thing)) {
                thing(thing);
            }
            if (thing instanceof Portal portal) {
                portal.exits().forEach(exit -> exit(portal, exit));
                asked.addAll(portal.conditions());
            }
        }
        asked.forEach(new ConditionWays(world, state, out)::to);
        new MonsterWays(world, state, out).all(asked);
    }

    /** The ways that depend on where a thing is, for a thing that has only now been placed. */
    void placed(ThingId thing) {
        Place place = state.placeOf(thing);
        whereItIs(world.thing(thing));
        out.accept(Way.to(new Fact.Holds(new Condition.At(thing, place))));
    }

    /** What it takes to see a thing in a place. */
    static Fact sightOf(Thing thing, Place place, GameState state) {
        return Sight.needsNoLight(state, thing) && place instanceof RoomId room
                ? new Fact.Reach(room)
                : new Fact.Access(place);
    }

    private void room(Room room) {
        Fact reach = new Fact.Reach(room.id());
        Fact access = new Fact.Access(room.id());
        out.accept(room.dark() ? Way.to(access, reach, Fact.Goal.LIGHT) : Way.to(access, reach));
    }

    private void exit(Portal portal, Exit exit) {
        List<Fact> needs = new ArrayList<>(List.of(new Fact.Reach(exit.from())));
        needs.addAll(Fact.meeting(portal.conditions()));
        if (state.is(portal.id(), Mark.HIDDEN)) {
            needs.add(SHOWN.of(portal.id()));
        }
        if (state.is(portal.id(), Mark.LOCKED)) {
            needs.add(UNLOCKED.of(portal.id()));
        }
        ThingId guard = portal.guard();
        if (guard != null && state.showsIn(guard, exit.from()) && !state.is(guard, Mark.OVERCOME)) {
            needs.add(ASIDE.of(guard));
        }
        for (Trigger trigger : world.triggers()) {
            if (exit.to().equals(trigger.enter())
                    && state.wouldKill(trigger.script())
                    && !state.story().isSpent(trigger)) {
                needs.add(new Fact.Escapes(trigger.script().key()));
            }
        }
        Fact pass = new Fact.Pass(portal.id(), exit.from());
        if (world.room(exit.from()).dark() && !exit.from().equals(state.here())) {
            out.accept(Way.to(pass, List.copyOf(needs)).with(Odds.RISKY));
            needs.add(Fact.Goal.LIGHT);
        }
        out.accept(Way.to(pass, needs));
        out.accept(Way.to(new Fact.Reach(exit.to()), pass).costing(1));
        out.accept(Way.to(MET.of(portal.id()), new Fact.Access(exit.from()), SHOWN.of(portal.id())));
    }

    private void thing(Thing thing) {
        ThingId id = thing.id();
        if (!state.is(id, Mark.HIDDEN)) {
            out.accept(Way.to(SHOWN.of(id)));
        }
        whereItIs(thing);
        thing.lock().ifPresent(lock -> lock(thing, lock));
        if (thing instanceof Artifact artifact) {
            out.accept(Way.to(IN_HAND.of(id), MET.of(id)).by(new Step.Fetch(id)));
            if (artifact.light().isPresent()) {
                Way light = Way.to(Fact.Goal.LIGHT, IN_HAND.of(id));
                out.accept(state.is(id, Mark.LIT) ? light : light.by(new Step.Kindle(id)));
            }
        }
    }

    private void whereItIs(Thing thing) {
        ThingId id = thing.id();
        Place place = state.placeOf(id);
        if (place == Nowhere.NOWHERE) {
            return;
        }
        out.accept(Way.to(MET.of(id), sightOf(thing, place, state), SHOWN.of(id)));
        if (state.isInHand(id)) {
            out.accept(Way.to(IN_HAND.of(id), SHOWN.of(id)));
        }
        if (thing instanceof Monster) {
            out.accept(Way.to(new Fact.Access(id), DEAD.of(id), new Fact.Access(place)));
        }
    }

    private void lock(Thing thing, Lock lock) {
        ThingId id = thing.id();
        Fact open = new Fact.Holds(Condition.Status.OPEN.of(id));
        if (!state.is(id, Mark.LOCKED)) {
            out.accept(Way.to(UNLOCKED.of(id)));
        } else if (lock.key() != null) {
            out.accept(
                    Way.to(UNLOCKED.of(id), MET.of(id), IN_HAND.of(lock.key())).by(new Step.Unlock(id, lock.key())));
        }
        out.accept(
                state.is(id, Mark.SHUT)
                        ? Way.to(open, MET.of(id), UNLOCKED.of(id)).by(new Step.Swing(id, true))
                        : Way.to(open));
        if (thing.isContainer()) {
            out.accept(Way.to(new Fact.Access(id), MET.of(id), open));
        }
    }
}
