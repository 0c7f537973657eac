package wordgames.dragon.planner;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Move.Verb;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.survey.Step;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** Turns a survey's step into the moves that carry it out. Each method tells whether the step was done. */
final class StepMoves {
    private static final int A_WHILE = 3;

    private final Rules rules;
    private final Rehearsal rehearsal;

    StepMoves(Rules rules, Rehearsal rehearsal) {
        this.rules = rules;
        this.rehearsal = rehearsal;
    }

    boolean run(Step step) {
        if (step instanceof Step.Fetch fetch) {
            return handle(Verb.TAKE, fetch.artifact(), null);
        } else if (step instanceof Step.Leave leave) {
            return leave(leave.artifact(), leave.place());
        } else if (step instanceof Step.Unlock unlock) {
            return handle(Verb.UNLOCK, unlock.thing(), unlock.key());
        } else if (step instanceof Step.Swing swing) {
            return handle(swing.open() ? Verb.OPEN : Verb.CLOSE, swing.thing(), null);
        } else if (step instanceof Step.Kindle kindle) {
            return rehearsal.play(Verb.LIGHT, kindle.lamp());
        } else if (step instanceof Step.Perform perform) {
            return perform(perform);
        } else if (step instanceof Step.Fight fight) {
            return fight(fight.monster(), fight.weapon());
        } else if (step instanceof Step.Lure lure) {
            return lure(rules.world().monster(lure.monster()), lure.bait(), lure.to());
        } else if (step instanceof Step.Await await) {
            return await(await.trigger());
        }
        return rehearsal.pause(A_WHILE);
    }

    private boolean handle(Verb verb, ThingId subject, @Nullable ThingId tool) {
        return rehearsal.goTo(subject) && rehearsal.play(new Move.Handle(verb, subject, tool));
    }

    private boolean leave(ThingId artifact, Place place) {
        if (place instanceof ThingId container) {
            return handle(Verb.PUT, container, artifact);
        }
        return rehearsal.goTo(place.equals(RoomId.HERE) ? whereUnwanted(artifact) : place)
                && rehearsal.play(Verb.DROP, artifact);
    }

    /** The nearest room with an exit that the artifact blocks, since it may be needed as far as that; or else this one. */
    private RoomId whereUnwanted(ThingId artifact) {
        GameState state = rehearsal.state();
        World world = rules.world();
        Condition without = new Condition.Has(artifact).negated();
        Predicate<RoomId> blocked = room -> world.room(room).exits().stream()
                .anyMatch(exit -> world.portal(exit.portal()).conditions().contains(without));
        return rules.routes()
                .shortest(state.here(), blocked, exit -> rules.routes().isClear(state, exit))
                .filter(route -> !route.isEmpty())
                .map(route -> route.get(route.size() - 1).to())
                .orElse(state.here());
    }

    private boolean perform(Step.Perform step) {
        Action action = step.action();
        ThingId subject = step.owner() instanceof ThingId thing ? thing : null;
        Move move = step.spoken() && subject != null
                ? new Move.Ask(subject, action.firstWord())
                : new Move.Act(action.firstWord(), subject, action.tool());
        return goWhereAllowed(action.script(), step.owner()) && rehearsal.play(move);
    }

    private boolean goWhereAllowed(Script script, Place otherwise) {
        Optional<RoomId> room = script.room();
        return rehearsal.goTo(room.isPresent() ? room.get() : otherwise)
                && (!script.forbiddenRooms().contains(rehearsal.state().here()) || rehearsal.stepOut());
    }

    private boolean fight(ThingId monster, @Nullable ThingId weapon) {
        long wounds = Wounds.worst(rehearsal.state(), monster, rules.artifacts().force(weapon));
        int margin = rules.world().player().strength() / 2;
        return rehearsal.eatUpTo(wounds + margin) && rehearsal.goTo(monster) && rehearsal.fight(monster, weapon);
    }

    private boolean lure(Monster monster, ThingId bait, Place to) {
        ThingId id = monster.id();
        if (!rehearsal.goTo(id)
                || !rehearsal.goTo(to, exit -> rules.routes().admits(rehearsal.state(), exit, monster))) {
            return false;
        } else if (!rehearsal.state().showsIn(id, rehearsal.state().here())) {
            // It may have met its rival on the way, which is as good.
            return rehearsal.state().is(id, Mark.OVERCOME);
        } else if (to instanceof ThingId rival) {
            return rehearsal.repeat(Move.Simple.WAIT, now -> !now.placeOf(id).equals(now.placeOf(rival)));
        }
        return rehearsal.play(Verb.DROP, bait);
    }

    private boolean await(Trigger trigger) {
        RoomId enter = trigger.enter();
        if (enter != null) {
            return (!rehearsal.state().here().equals(enter) || rehearsal.stepOut()) && rehearsal.goTo(enter);
        }
        boolean shouldLeave = trigger.script().room().isEmpty() && isTickingHere();
        if ((shouldLeave && !rehearsal.stepOut()) || !goWhereAllowed(trigger.script(), ThingId.PLAYER)) {
            return false;
        }
        int due = rehearsal.state().turn() + Math.max(1, trigger.after());
        return rehearsal.repeat(Move.Simple.WAIT, now -> !now.isArmed(trigger) || now.turn() >= due);
    }

    /** Whether staying in this room is itself a condition of something harmful. */
    private boolean isTickingHere() {
        GameState state = rehearsal.state();
        return rules.world().triggers().stream()
                .anyMatch(trigger -> trigger.script().strengthChange() < 0
                        && trigger.script().room().equals(Optional.of(state.here()))
                        && !state.story().isSpent(trigger));
    }
}
