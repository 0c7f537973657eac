package wordgames.dragon.search;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition.Status;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** The moves worth trying in one state. Every other is refused, or does no more for the player than one of these. */
final class MoveList {
    private static final List<Move.Verb> WITH_TOOLS = List.of(
            Move.Verb.PUT,
            Move.Verb.GIVE,
            Move.Verb.THROW,
            Move.Verb.ATTACK,
            Move.Verb.OPEN,
            Move.Verb.UNLOCK,
            Move.Verb.LOCK);

    private final GameState state;
    private final RelevantParts relevance;
    private final Reversals reversals;
    private final List<ThingId> inSight;
    private final List<Artifact> tools = new ArrayList<>();
    private final boolean careless;
    private final Set<Move> moves = new LinkedHashSet<>();

    /**
     * @param inSight those of the things in sight that matter
     * @param careless whether to list even the moves that cannot help
     */
    MoveList(GameState state, RelevantParts relevance, Reversals reversals, List<ThingId> inSight, boolean careless) {
        this.state = state;
        this.relevance = relevance;
        this.reversals = reversals;
        this.inSight = inSight;
        this.careless = careless;
        for (ThingId id : inSight) {
            if (state.world().thing(id) instanceof Artifact artifact) {
                tools.add(artifact);
            }
        }
    }

    Collection<Move> all() {
        state.world().room(state.here()).exits().forEach(exit -> moves.add(new Move.Go(exit.direction())));
        moves.add(Move.Simple.WAIT);
        for (OwnedAction action : relevance.actions()) {
            if (isAtHand(action) && relevance.mayBeOfUse(action) && isReady(action.script())) {
                moves.addAll(ScriptMoves.askingFor(action, state));
            }
        }
        for (ThingId id : inSight) {
            for (Move.Verb verb : Move.Verb.values()) {
                handling(verb, state.world().thing(id));
            }
            if (state.is(id, Mark.WIELDED)) {
                moves.add(Move.Simple.UNWIELD);
            }
        }
        if (reversals.isAskedOfAnything(Status.SEATED)) {
            moves.add(Move.Simple.STAND);
        }
        relevance.rules().stream().filter(rule -> isReady(rule.script())).forEach(this::meeting);
        return moves;
    }

    private boolean isAtHand(OwnedAction action) {
        return (action.owner() instanceof ThingId owner
                        ? inSight.contains(owner)
                        : state.actual(action.owner()).equals(state.here()))
                && (action.tool() == null || inSight.contains(action.tool()));
    }

    private boolean isReady(Script script) {
        return !state.story().isSpent(script) && state.holds(script.conditions());
    }

    private void handling(Move.Verb verb, Thing thing) {
        ThingId id = thing.id();
        if (isWorthTrying(verb, thing)) {
            moves.add(new Move.Handle(verb, id));
        }
        if (WITH_TOOLS.contains(verb)) {
            for (Artifact tool : tools) {
                if (isWorthTrying(verb, thing, tool)) {
                    moves.add(new Move.Handle(verb, id, tool.id()));
                }
            }
        }
    }

    private boolean isWorthTrying(Move.Verb verb, Thing thing) {
        ThingId id = thing.id();
        return switch (verb) {
            case EXAMINE, PUT, GIVE, THROW -> false;
            // The rules find the key in the player's hand, even if it is hidden and so cannot be named.
            case LOCK, UNLOCK ->
                thing.lock()
                        .map(Lock::key)
                        .filter(key -> state.is(key, Mark.HIDDEN)
                                && isWorthTrying(verb, thing, state.world().artifact(key)))
                        .isPresent();
            case TAKE -> thing instanceof Artifact && !state.isInHand(id);
            case DROP -> state.isWithin(id, ThingId.PLAYER) && mayLeave(id, state.here());
            case WIELD -> thing instanceof Artifact && reversals.isAskedOfAnything(Status.WIELDING);
            case EAT -> thing instanceof Artifact food && food.kind() instanceof Artifact.Food;
            case OPEN -> state.is(id, Mark.SHUT) && (thing.isContainer() || reversals.mayHelpToChange(id, Status.OPEN));
            case CLOSE -> thing.lock().isPresent() && !state.is(id, Mark.SHUT) && mayChange(thing, Status.OPEN);
            case LIGHT -> thing instanceof Artifact lamp && lamp.light().isPresent() && !state.is(id, Mark.LIT);
            case EXTINGUISH -> state.is(id, Mark.LIT) && mayChange(thing, Status.LIT);
            case ATTACK -> thing instanceof Monster;
            case WEAR -> thing instanceof Artifact && reversals.mayHelpToChange(id, Status.WORN);
            case REMOVE -> state.is(id, Mark.WORN) && reversals.mayHelpToChange(id, Status.WORN);
            case ENTER -> thing.traits().seat().isPresent() && reversals.isAskedOfAnything(Status.SEATED);
        };
    }

    /** A tool is taken first, so each of these may do two things in a turn. */
    private boolean isWorthTrying(Move.Verb verb, Thing thing, Artifact tool) {
        boolean isKey = thing.lock().map(Lock::key).filter(tool.id()::equals).isPresent();
        boolean isLocked = state.is(thing.id(), Mark.LOCKED);
        return switch (verb) {
            case PUT -> thing.isContainer() && mayLeave(tool.id(), thing.id());
            case GIVE ->
                thing instanceof Monster monster && monster.habits().baits().contains(tool.id());
            case THROW ->
                (thing instanceof Monster && tool.force() > 0)
                        || (state.placeOf(tool.id()).equals(thing.id())
                                && thing.isContainer()
                                && mayLeave(tool.id(), state.here()));
            case ATTACK -> thing instanceof Monster && (tool.force() > 0 || relevance.valuesBluntBlows());
            case OPEN -> isKey && isLocked && isWorthTrying(verb, thing);
            case UNLOCK -> isKey && isLocked;
            case LOCK -> isKey && !isLocked && (careless || reversals.mayHelpToLock(thing.id()));
            case EXAMINE, TAKE, DROP, WIELD, EAT, CLOSE, LIGHT, EXTINGUISH, WEAR, REMOVE, ENTER -> false;
        };
    }

    private boolean mayLeave(ThingId artifact, Place place) {
        return careless || reversals.mayHelpToLeave(artifact, place);
    }

    /** A door that is only shut stops nobody. */
    private boolean mayChange(Thing thing, Status status) {
        return (careless && !(thing instanceof Portal)) || reversals.mayHelpToChange(thing.id(), status);
    }

    /** Where a rule catches the usual move, an odd one may get round it: throwing a thing that may not be dropped. */
    private void meeting(InsteadRule rule) {
        if (!rule.script().effects().isEmpty()) {
            moves.addAll(ScriptMoves.caughtBy(rule, inSight, state));
        }
        boolean meddles = rule.catches(Move.Simple.WAIT.names())
                || Stream.of(Move.Verb.values()).anyMatch(verb -> rule.catches(List.of(verb.word())));
        if (!meddles) {
            return;
        }
        List<Move> odd = new ArrayList<>(List.of(Move.Simple.values()));
        for (ThingId id : inSight) {
            Stream.of(Move.Verb.values()).forEach(verb -> odd.add(new Move.Handle(verb, id)));
            WITH_TOOLS.forEach(verb -> tools.forEach(tool -> odd.add(new Move.Handle(verb, id, tool.id()))));
        }
        odd.stream()
                .filter(move -> rule.subject() == null || move.things().anyMatch(rule.subject()::equals))
                .sorted(Comparator.comparing(move -> move.things().anyMatch(ThingId.PLAYER::equals)))
                .forEach(moves::add);
    }
}
