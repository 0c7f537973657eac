package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.Standing.DEAD;
import static wordgames.dragon.survey.Fact.Standing.GONE;
import static wordgames.dragon.survey.Fact.Standing.IN_HAND;
import static wordgames.dragon.survey.Fact.Standing.MET;
import static wordgames.dragon.survey.Fact.Standing.SHOWN;
import static wordgames.dragon.survey.Fact.Standing.STIRRED;
import static wordgames.dragon.survey.Fact.Standing.UNLOCKED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** The ways that a world's own actions, topics and triggers open. */
final class ScriptWays {
    private final World world;
    private final GameState state;
    private final Predicate<Action> wanted;
    private final Consumer<Way> out;
    private final List<Condition> conditions = new ArrayList<>();

    ScriptWays(World world, GameState state, Predicate<Action> wanted, Consumer<Way> out) {
        this.world = world;
        this.state = state;
        this.wanted = wanted;
        this.out = out;
    }

    void all() {
        for (Room room : world.rooms()) {
            room.actions().forEach(action -> action(new Step.Perform(action, room.id(), false)));
        }
        for (Thing thing : world.things()) {
            thing.actions().forEach(action -> action(new Step.Perform(action, thing.id(), false)));
            if (thing instanceof Monster monster) {
                monster.topics().forEach(topic -> action(new Step.Perform(topic, monster.id(), true)));
            }
        }
        world.triggers().forEach(this::trigger);
    }

    /** Every condition that the ways given out so far depend on. */
    List<Condition> conditions() {
        return conditions;
    }

    private void action(Step.Perform step) {
        Action action = step.action();
        if (!wanted.test(action) || state.story().isSpent(action)) {
            return;
        }
        List<Fact> needs = new ArrayList<>();
        Optional<RoomId> site = action.script().room();
        if (step.owner() instanceof RoomId room) {
            needs.add(new Fact.Reach(room));
        } else if (step.owner() instanceof ThingId id) {
            Thing owner = world.thing(id);
            needs.add(
                    owner instanceof Artifact
                                    && (site.isPresent()
                                            || !action.script().forbiddenRooms().isEmpty())
                            ? IN_HAND.of(id)
                            : MET.of(id));
            if (owner instanceof Monster && site.isPresent()) {
                needs.addAll(asking(List.of(new Condition.At(id, site.get()))));
            }
        }
        if (action.tool() != null) {
            needs.add(IN_HAND.of(action.tool()));
        }
        script(action.script(), action.tool(), needs, step);
    }

    private void trigger(Trigger trigger) {
        if (state.story().isSpent(trigger)) {
            return;
        }
        Script script = trigger.script();
        List<Fact> needs = new ArrayList<>();
        if (trigger.enter() != null) {
            needs.add(new Fact.Reach(trigger.enter()));
        }
        script(script, null, needs, new Step.Await(trigger));
        if (state.wouldKill(script)) {
            Fact escapes = new Fact.Escapes(script.key());
            script.conditions().forEach(condition -> out.accept(Way.to(escapes, asking(List.of(condition.negated())))));
            out.accept(Way.to(escapes).byLuck());
        }
    }

    private List<Fact> asking(List<Condition> more) {
        conditions.addAll(more);
        return Fact.meeting(more);
    }

    private void script(Script script, @Nullable ThingId tool, List<Fact> needs, Step step) {
        Fact ran = new Fact.Ran(script.key(), tool);
        needs.addAll(asking(script.conditions()));
        out.accept(Way.to(ran, needs).by(step).with(state.wouldKill(script) ? Odds.LUCK : Odds.SURE));
        for (Effect effect : script.effects()) {
            if (effect instanceof Effect.Alter alter) {
                results(alter.change(), alter.thing()).forEach(result -> out.accept(Way.to(result, ran)));
            } else if (effect instanceof Effect.Transform transform) {
                transform(transform.from(), transform.into(), ran);
            } else if (effect instanceof Effect.Relocate move) {
                relocate(move.thing(), move.place(), ran);
            } else if (effect instanceof Effect.SetFlag flag) {
                Condition set = new Condition.Flag(flag.name());
                out.accept(Way.to(new Fact.Holds(flag.value() ? set : set.negated()), ran));
            } else if (effect instanceof Effect.Win) {
                out.accept(Way.to(Fact.Goal.WON, ran));
            }
        }
    }

    private static List<Fact> results(Effect.Change change, ThingId thing) {
        return switch (change) {
            case OPEN -> List.of(UNLOCKED.of(thing), new Fact.Holds(Condition.Status.OPEN.of(thing)));
            case SHUT, LOCK -> List.of(new Fact.Holds(Condition.Status.OPEN.of(thing).negated()));
            case UNLOCK -> List.of(UNLOCKED.of(thing));
            case REVEAL -> List.of(SHOWN.of(thing));
            case HIDE, DESTROY, DISCARD -> List.of(GONE.of(thing));
            case SPILL -> List.of(new Fact.Access(thing));
            case PACIFY -> List.of(new Fact.Holds(Condition.Status.OVERCOME.of(thing)));
            case KILL -> List.of(DEAD.of(thing));
            case PROVOKE, CALM, FOIL, LIGHT, EXTINGUISH, WEAR, REMOVE -> List.of();
        };
    }

    private void transform(ThingId from, ThingId into, Fact ran) {
        out.accept(Way.to(GONE.of(from), ran));
        out.accept(Way.to(MET.of(into), ran, MET.of(from)));
        if (state.is(from, Mark.HIDDEN)) {
            out.accept(Way.to(MET.of(into), ran).with(Odds.RISKY));
        }
        out.accept(Way.to(SHOWN.of(into), ran));
        out.accept(Way.to(STIRRED.of(into), ran));
    }

    private void relocate(ThingId thing, Place place, Fact ran) {
        out.accept(Way.to(GONE.of(thing), ran));
        if (place.equals(RoomId.HERE)) {
            out.accept(Way.to(MET.of(thing), ran, SHOWN.of(thing)));
            out.accept(Way.to(STIRRED.of(thing), ran));
        } else if (thing.equals(ThingId.PLAYER)) {
            out.accept(Way.to(new Fact.Reach((RoomId) place), ran).costing(1));
        } else {
            out.accept(Way.to(MET.of(thing), ran, SHOWN.of(thing), Ways.sightOf(world.thing(thing), place, state)));
            out.accept(Way.to(
                    new Fact.Holds(
                            place.equals(ThingId.PLAYER) ? new Condition.Has(thing) : new Condition.At(thing, place)),
                    ran));
        }
    }
}
