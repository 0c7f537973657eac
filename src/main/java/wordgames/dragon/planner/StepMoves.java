package wordgames.dragon.planner;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Move.Verb;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.ScriptMoves;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.survey.Step;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.InsteadRule;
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
    private final World world;
    private final Rehearsal rehearsal;

    StepMoves(Rules rules, Rehearsal rehearsal) {
        this.rules = rules;
        this.world = rules.world();
        this.rehearsal = rehearsal;
    }

    boolean run(Step step) {
        if (step instanceof Step.Handle handle) {
            return handle(Verb.valueOf(handle.verb().name()), handle.subject(), handle.key());
        } else if (step instanceof Step.Leave leave) {
            return leave(leave.artifact(), leave.place());
        } else if (step instanceof Step.Perform perform) {
            return perform(perform.action());
        } else if (step instanceof Step.SetOff setOff) {
            return setOff(setOff.rule());
        } else if (step instanceof Step.Fight fight) {
            return fight(fight.monster(), fight.weapon());
        } else if (step instanceof Step.Lure lure) {
            return lure(world.monster(lure.monster()), lure.bait(), lure.to());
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
        Move drop = new Move.Handle(Verb.DROP, artifact);
        return (place.equals(RoomId.HERE) ? goWhereUnwanted(artifact, drop) : rehearsal.goTo(place))
                && rehearsal.play(drop);
    }

    /** To the nearest exit that the artifact blocks, since it may be needed as far as that; or else to where it can go. */
    private boolean goWhereUnwanted(ThingId artifact, Move drop) {
        Condition without = new Condition.Has(artifact).negated();
        Predicate<RoomId> blocked = room -> world.room(room).exits().stream()
                .anyMatch(exit -> world.portal(exit.portal()).conditions().contains(without));
        return rehearsal.goWhere(blocked)
                || rehearsal.goWhere(room -> rules.play(rehearsal.imaginedIn(room), drop) instanceof Outcome.Done done
                        && done.state().holds(without));
    }

    private boolean perform(OwnedAction action) {
        return goWhereAllowed(action.script(), action.owner())
                && insist(action.script(), ScriptMoves.askingFor(action, rehearsal.state()));
    }

    private boolean setOff(InsteadRule rule) {
        if (!goWhereAllowed(rule.script(), rule.subject() == null ? RoomId.HERE : rule.subject())) {
            return false;
        }
        GameState state = rehearsal.state();
        return insist(rule.script(), ScriptMoves.caughtBy(rule, rules.sight().inSight(state), state));
    }

    /** Makes the first of the moves that can set the script off, until it does. */
    private boolean insist(Script script, List<Move> moves) {
        Optional<Move> move = moves.stream()
                .filter(each -> !script.isCertain() || setsOff(script, each))
                .findFirst();
        while (move.isPresent()) {
            boolean works = setsOff(script, move.get());
            if (!rehearsal.play(move.get()) || works) {
                return works && !rehearsal.state().isOver();
            }
        }
        return false;
    }

    private boolean setsOff(Script script, Move move) {
        GameState afresh = rehearsal.state().with(rehearsal.state().story().forgetting(script));
        return rules.play(afresh, move) instanceof Outcome.Done done
                && done.state().story().spent().contains(script.key());
    }

    /** The nearest room in which the owner is at hand and the conditions would hold; or else just to the owner. */
    private boolean goWhereAllowed(Script script, Place owner) {
        boolean arrived = rehearsal.goWhere(room -> {
                    GameState there = rehearsal.imaginedIn(room);
                    return Rehearsal.isAt(owner, room, there) && there.holds(script.conditions());
                })
                || rehearsal.goTo(script.room().<Place>map(room -> room).orElse(owner));
        boolean wantsDark = script.conditions().contains(new Condition.Light().negated());
        return arrived && (!wantsDark || !rules.sight().isLit(rehearsal.state()) || rehearsal.putOutLights());
    }

    private boolean fight(ThingId monster, @Nullable ThingId weapon) {
        long wounds = Wounds.worst(rehearsal.state(), monster, rules.artifacts().force(weapon));
        int margin = world.player().strength() / 2;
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
        Script script = trigger.script();
        boolean shouldLeave = script.room().isEmpty() && isTickingHere();
        if ((shouldLeave && !rehearsal.stepOut()) || !goWhereAllowed(script, RoomId.HERE)) {
            return false;
        }
        int due =
                rehearsal.state().turn() + Math.max(1, trigger.after()) * Script.CERTAIN / Math.max(1, script.chance());
        return rehearsal.repeat(Move.Simple.WAIT, now -> !now.isArmed(trigger) || now.turn() >= due);
    }

    /** Whether staying in this room is itself a condition of something harmful. */
    private boolean isTickingHere() {
        GameState state = rehearsal.state();
        return world.triggers().stream()
                .anyMatch(trigger -> trigger.script().strengthChange() < 0
                        && trigger.script().room().equals(Optional.of(state.here()))
                        && !state.story().isSpent(trigger));
    }
}
