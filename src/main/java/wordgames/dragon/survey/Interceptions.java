package wordgames.dragon.survey;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.mapping.Routes;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** When a world's own rules and actions get in the way of a move. Each condition given must fail for it to be made. */
public final class Interceptions {
    private static final Condition ALWAYS = new Condition.All(List.of());

    private final World world;

    /** The rules that never fail to catch, by the thing or room that they are about; {@link RoomId#HERE} for any room. */
    private final Map<Place, List<InsteadRule>> rulesByScope = new HashMap<>();

    /** It serves for every state of the same game. */
    public Interceptions(GameState game) {
        this.world = game.world();
        for (InsteadRule rule : world.plot().insteadRules()) {
            Script script = rule.script();
            if (script.repeats() && script.isCertain() && game.includes(script)) {
                Place scope =
                        rule.subject() != null ? rule.subject() : script.room().orElse(RoomId.HERE);
                rulesByScope.computeIfAbsent(scope, none -> new ArrayList<>()).add(rule);
            }
        }
    }

    /** Whether the script would end the game against the player. */
    public static boolean isFatal(Script script, GameState state) {
        return state.wouldKill(script) || script.effects().stream().anyMatch(Effect.Lose.class::isInstance);
    }

    /** Whether nothing now stops a player who stands at the exit. */
    public boolean canWalk(Exit exit, GameState state) {
        return new Routes(world).isClear(state, exit)
                && ofWalking(exit).stream().noneMatch(state::holds);
    }

    List<Condition> ofWalking(Exit exit) {
        return byRules(List.of("go", exit.direction().word()), exit.portal(), exit.from());
    }

    List<Condition> of(Step.Handle step, GameState state) {
        String verb = step.verb().word();
        List<Condition> found = byRules(List.of(verb), step.subject(), state.placeOf(step.subject()));
        for (Action action : world.thing(step.subject()).actions()) {
            if (action.words().contains(verb)
                    && action.repeats()
                    && action.tool() == null
                    && action.phrases().isEmpty()) {
                found.add(new Condition.All(action.script().conditions()));
            }
        }
        return found;
    }

    List<Condition> of(OwnedAction action, GameState state) {
        String word = action.action().firstWord();
        String name = switch (action.kind()) {
            case ACTION -> word;
            case TOPIC -> "ask";
            case ORDER -> "order";
        };
        ThingId subject = action.subject();
        Place site = subject == null ? action.owner() : state.placeOf(subject);
        List<Condition> found = byRules(List.of(name), subject, site);
        action.forestallers(word)
                .forEach(other -> found.add(new Condition.All(other.script().conditions())));
        return found;
    }

    private List<Condition> byRules(List<String> names, @Nullable ThingId subject, Place site) {
        List<Condition> found = new ArrayList<>();
        List<InsteadRule> candidates = new ArrayList<>(rulesByScope.getOrDefault(RoomId.HERE, List.of()));
        if (subject != null) {
            candidates.addAll(rulesByScope.getOrDefault(subject, List.of()));
        }
        if (site instanceof RoomId && !site.equals(RoomId.HERE)) {
            candidates.addAll(rulesByScope.getOrDefault(site, List.of()));
        }
        for (InsteadRule rule : candidates) {
            if (rule.catches(names)) {
                found.add(asSeenFrom(site, new Condition.All(rule.script().conditions())));
            }
        }
        return found;
    }

    /** Settles what a condition asks about the player's room. */
    private static Condition asSeenFrom(Place site, Condition condition) {
        if (condition instanceof Condition.In in) {
            return in.room().equals(site) ? ALWAYS : ALWAYS.negated();
        } else if (condition instanceof Condition.All all) {
            return new Condition.All(asSeenFrom(site, all.conditions()));
        } else if (condition instanceof Condition.Any any) {
            return new Condition.Any(asSeenFrom(site, any.conditions()));
        }
        return condition instanceof Condition.Not not
                ? asSeenFrom(site, not.condition()).negated()
                : condition;
    }

    private static List<Condition> asSeenFrom(Place site, List<Condition> conditions) {
        return conditions.stream().map(each -> asSeenFrom(site, each)).toList();
    }
}
