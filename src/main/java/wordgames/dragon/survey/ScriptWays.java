package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.IN_HAND;
import static wordgames.dragon.survey.Fact.OfThing.MET;
import static wordgames.dragon.survey.Fact.OfThing.SHOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/** The ways to set off a world's own actions, rules, blows and triggers. */
final class ScriptWays {
    private final Ways ways;
    private final GameState state;
    private final World world;

    ScriptWays(Ways ways) {
        this.ways = ways;
        this.state = ways.state();
        this.world = state.world();
    }

    void gather(Predicate<Action> wanted, Predicate<Script> otherWanted) {
        for (OwnedAction action : OwnedAction.allIn(world)) {
            if (wanted.test(action.action()) && !state.story().isSpent(action.action())) {
                action(action);
            }
        }
        world.triggers().stream()
                .filter(trigger -> otherWanted.test(trigger.script()))
                .forEach(this::trigger);
        world.plot().insteadRules().stream()
                .filter(rule -> otherWanted.test(rule.script()))
                .forEach(this::rule);
        for (Monster monster : world.monsters()) {
            for (Blow blow : monster.blows()) {
                script(blow.script(), Way.perhaps(ran(blow.script()), MET.of(monster.id())), List.of());
            }
        }
    }

    private void action(OwnedAction action) {
        Script script = action.script();
        List<Fact> needs = new ArrayList<>();
        if (action.owner() instanceof RoomId room && !room.equals(RoomId.HERE)) {
            needs.add(new Fact.Reach(room));
        } else if (action.owner() instanceof ThingId owner) {
            needs.add(mustBeCarried(owner, script) ? IN_HAND.of(owner) : MET.of(owner));
            if (world.thing(owner) instanceof Monster) {
                script.room().ifPresent(site -> needs.add(ways.holding(new Condition.At(owner, site))));
            }
        }
        ThingId tool = action.tool();
        if (tool != null) {
            needs.add(IN_HAND.of(tool));
        }
        Way way = Way.to(new Fact.Ran(script.key(), action.action().tool()), needs);
        script(script, way.by(new Step.Perform(action)), ways.interceptions().of(action, state));
    }

    private boolean mustBeCarried(ThingId owner, Script script) {
        return world.thing(owner) instanceof Artifact
                && (script.room().isPresent() || !script.forbiddenRooms().isEmpty())
                && ThingWays.keeperOf(owner, state).isEmpty();
    }

    private void trigger(Trigger trigger) {
        if (!state.story().isSpent(trigger)) {
            List<Fact> needs = trigger.enter() == null ? List.of() : List.of(new Fact.Reach(trigger.enter()));
            script(trigger.script(), Way.to(ran(trigger.script()), needs).by(new Step.Await(trigger)), List.of());
        }
    }

    private void rule(InsteadRule rule) {
        if (state.story().isSpent(rule.script())) {
            return;
        }
        ThingId subject = rule.subject();
        Way way = Way.to(ran(rule.script())).by(new Step.SetOff(rule));
        if (subject != null && world.thing(subject) instanceof Portal portal) {
            for (Exit exit : portal.exits()) {
                script(rule.script(), way.needing(List.of(new Fact.Reach(exit.from()), SHOWN.of(subject))), List.of());
            }
        } else if (subject != null) {
            script(rule.script(), way.needing(List.of(MET.of(subject))), List.of());
            // A key is turned for the player even if it is hidden in their hand.
            script(rule.script(), way.needing(List.of(IN_HAND.of(subject))).with(Odds.LUCK), List.of());
        } else {
            script(rule.script(), way, List.of());
        }
    }

    private static Fact ran(Script script) {
        return new Fact.Ran(script.key(), null);
    }

    private void script(Script script, Way way, List<Condition> interceptions) {
        if (state.includes(script)) {
            Way whole = way.needing(ways.holding(script.conditions()));
            ways.add(Interceptions.isFatal(script, state) ? whole.with(Odds.LUCK) : whole, interceptions);
            EffectWays effects = new EffectWays(ways, way.gives());
            script.effects().forEach(effect -> effect.accept(effects).forEach(ways::add));
        }
    }
}
