package wordgames.dragon.search;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.mapping.Routes;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Moveable;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * Where a careless move, such as dropping a key, may be past mending. Anywhere else the player can always walk back and
 * undo it, with nothing changed by the walk; and what they could leave there they could as well leave at the last
 * hazardous room on their way.
 */
final class Hazards {
    private static final Set<Effect.Change> GIVING =
            EnumSet.of(Effect.Change.OPEN, Effect.Change.UNLOCK, Effect.Change.REVEAL, Effect.Change.LIGHT);

    private final World world;
    private final Routes routes;
    private final Reversals reversals;
    private final Set<Effect> effects;
    private final Set<ThingId> takenAway;
    private final Set<Place> rooms = new HashSet<>();
    private final Set<ThingId> things = new HashSet<>();

    /** While one of these is unspent, a walk may change something wherever it leads. */
    private final List<Script> clocks = new ArrayList<>();

    private final boolean monstersRoam;

    Hazards(RelevantParts relevance, Reversals reversals) {
        this.world = relevance.world();
        this.routes = new Routes(world);
        this.reversals = reversals;
        this.effects = relevance.effects().collect(Collectors.toSet());
        this.takenAway = takenAway(relevance);
        this.monstersRoam = relevance.monsters().anyMatch(this::roams);
        relevance
                .monsters()
                .filter(monster ->
                        Wounds.worstBlow(monster) > 0 || !monster.blows().isEmpty())
                .forEach(monster -> monster.places().forEach(this::markAround));
        relevance.triggers().forEach(this::read);
        relevance.actions().stream()
                .filter(action -> action.script().movesThePlayer())
                .forEach(this::markSite);
        relevance.rules().forEach(this::read);
        for (Room room : world.rooms()) {
            if (room.dark()) {
                rooms.add(room.id());
            }
            room.exits().stream().filter(exit -> !canBeRetraced(exit)).forEach(this::mark);
        }
        world.things().stream().filter(this::maySwallow).forEach(container -> things.add(container.id()));
        // Once one key can be lost, so can any that is locked away by it.
        boolean anyMayBeLost = areAnywhere()
                || world.things().stream()
                        .flatMap(Hazards::keysOf)
                        .anyMatch(key -> takenAway.contains(key) || reversals.isDelicate(key));
        for (Thing thing : world.things()) {
            if (anyMayBeLost && keysOf(thing).findAny().isPresent()) {
                things.add(thing.id());
            }
        }
        things.forEach(id -> exitsOf(id).forEach(this::mark));
    }

    boolean areAnywhere() {
        return monstersRoam || !clocks.isEmpty() || !rooms.isEmpty() || !things.isEmpty();
    }

    boolean arePresent(GameState state) {
        return areInRoom(state)
                || monstersRoam
                || clocks.stream().anyMatch(clock -> !state.story().isSpent(clock));
    }

    /** Leaves out the dangers of time, which are everywhere. */
    boolean areInRoom(GameState state) {
        return rooms.contains(state.here()) || things.stream().anyMatch(state::isExposed);
    }

    /** Whether locking it, or putting something in it, may be past mending. */
    boolean includes(ThingId thing) {
        return things.contains(thing);
    }

    /** What it takes to get through it, or into it: its key, and whatever must be carried. */
    private static Stream<ThingId> keysOf(Thing thing) {
        Stream<Condition> conditions = thing instanceof Portal portal ? portal.conditions().stream() : Stream.empty();
        return Stream.concat(
                thing.lock().map(Lock::key).stream(),
                conditions.flatMap(
                        each -> each instanceof Condition.Has has ? Stream.of(has.artifact()) : Stream.empty()));
    }

    /** The things that a script may put out of the player's reach, or shut against them. */
    private static Set<ThingId> takenAway(RelevantParts relevance) {
        Set<ThingId> taken = new HashSet<>();
        Set<ThingId> broughtOn = new HashSet<>();
        for (RelevantParts.Use use : relevance.uses()) {
            for (Effect effect : use.script().effects()) {
                Optional<ThingId> moved = Optional.empty();
                if (effect instanceof Effect.Alter alter && !GIVING.contains(alter.change())) {
                    taken.add(alter.thing());
                } else if (effect instanceof Effect.Transform transform) {
                    taken.add(transform.from());
                    moved = Optional.of(transform.into());
                } else if (effect instanceof Effect.Relocate move) {
                    moved = Optional.of(move.thing());
                }
                // A thing's one entrance takes it from nobody.
                moved.filter(thing -> use.script().repeats()
                                || !(relevance.world().thing(thing) instanceof Moveable moveable)
                                || !moveable.places().equals(List.of(Nowhere.NOWHERE))
                                || !broughtOn.add(thing))
                        .ifPresent(taken::add);
            }
        }
        return taken;
    }

    private boolean roams(Monster monster) {
        return monster.habits().everMoves()
                || !world.rivalsOf(monster).isEmpty()
                || (isMovedByScripts(monster.id())
                        && (Wounds.worstBlow(monster) > 0 || !monster.blows().isEmpty()));
    }

    private void read(Trigger trigger) {
        Script script = trigger.script();
        boolean happensOnce = script.conditions().isEmpty() && !script.repeats() && script.isCertain();
        if (trigger.enter() != null) {
            boolean isBehind = happensOnce && !trigger.enter().equals(RoomId.FIRST) && !script.movesThePlayer();
            if (!isBehind && !Reversals.justWins(trigger)) {
                markAround(trigger.enter());
            }
        } else if (runsByTheClock(trigger) || script.movesThePlayer()) {
            clocks.add(script);
        } else if (!Reversals.justWins(trigger) && dependsOnWalking(script.conditions())) {
            script.room().ifPresentOrElse(this::markAround, () -> clocks.add(script));
        }
    }

    static boolean runsByTheClock(Trigger trigger) {
        return trigger.enter() == null
                && (trigger.after() > 0
                        || trigger.script().repeats()
                        || !trigger.script().isCertain());
    }

    private static boolean dependsOnWalking(List<Condition> conditions) {
        return new Condition.All(conditions)
                .leaves()
                .anyMatch(leaf -> StatePart.readBy(leaf).contains(StatePart.OfGame.COURSE)
                        || (leaf instanceof Condition.At at && at.place().equals(RoomId.HERE))
                        || (leaf instanceof Condition.Is is
                                && (is.status() == Condition.Status.SEATED || is.status() == Condition.Status.OPEN)));
    }

    private void read(InsteadRule rule) {
        ThingId subject = rule.subject();
        if (subject != null && world.thing(subject) instanceof Portal) {
            exitsOf(subject).forEach(this::mark);
        } else if (subject == null || rule.script().movesThePlayer()) {
            rule.script().room().ifPresentOrElse(this::markAround, () -> clocks.add(rule.script()));
        }
    }

    private void markSite(OwnedAction action) {
        if (action.owner() instanceof RoomId room && !room.equals(RoomId.HERE)) {
            rooms.add(room);
        } else if (action.owner() instanceof ThingId owner) {
            things.add(owner);
        } else {
            clocks.add(action.script());
        }
    }

    private boolean maySwallow(Thing thing) {
        return thing.isContainer() && (takenAway.contains(thing.id()) || reversals.hasOwnRules(thing.id()));
    }

    /** The way back is by the same portal, or else by ways that are never barred at all. */
    private boolean canBeRetraced(Exit exit) {
        Portal portal = world.portal(exit.portal());
        return portal.exits().size() == 2
                ? staysOpen(portal)
                : staysOpen(portal)
                        && keysOf(portal).findAny().isEmpty()
                        && routes.shortest(exit.to(), exit.from()::equals, this::isNeverBarred)
                                .isPresent();
    }

    private boolean isNeverBarred(Exit exit) {
        Portal portal = world.portal(exit.portal());
        return portal.lock().isEmpty()
                && portal.guard() == null
                && portal.conditions().isEmpty()
                && !portal.traits().hidden()
                && staysOpen(portal);
    }

    /** Whether a portal, once passed, can always be passed again by a player who keeps its keys. */
    private boolean staysOpen(Portal portal) {
        ThingId id = portal.id();
        return !reversals.isDelicate(id)
                && !effects.contains(new Effect.Alter(Effect.Change.LOCK, id))
                && portal.conditions().stream().allMatch(this::staysTrue)
                && (portal.guard() == null || isOvercomeBeforePassing(world.monster(portal.guard()), portal));
    }

    private boolean staysTrue(Condition condition) {
        return condition instanceof Condition.Flag flag
                ? !effects.contains(new Effect.SetFlag(flag.name(), false))
                : condition instanceof Condition.Has
                        || (condition instanceof Condition.Is is && is.status() == Condition.Status.OVERCOME);
    }

    /** True of a guard that never moves, and stands on the near side of the only way through. */
    private boolean isOvercomeBeforePassing(Monster guard, Portal portal) {
        return !isMovedByScripts(guard.id())
                && !guard.traits().hidden()
                && !isMovedByScripts(ThingId.PLAYER)
                && portal.exits().stream()
                        .filter(side -> guard.places().contains(side.from()))
                        .allMatch(side -> routes.shortest(
                                        RoomId.FIRST,
                                        side.to()::equals,
                                        other -> !other.portal().equals(portal.id()))
                                .isEmpty());
    }

    private boolean isMovedByScripts(ThingId thing) {
        return effects.stream()
                .anyMatch(effect ->
                        (effect instanceof Effect.Relocate move && move.thing().equals(thing))
                                || (effect instanceof Effect.Transform change
                                        && change.into().equals(thing))
                                || effect.equals(new Effect.Alter(Effect.Change.HIDE, thing)));
    }

    private List<Exit> exitsOf(ThingId thing) {
        return world.thing(thing) instanceof Portal portal ? portal.exits() : List.of();
    }

    /** A room in which something may happen to a player who passes through, with those that lead to it. */
    private void markAround(Place eventful) {
        rooms.add(eventful);
        world.rooms().stream()
                .flatMap(room -> room.exits().stream())
                .filter(exit -> exit.to().equals(eventful))
                .forEach(this::mark);
    }

    private void mark(Exit exit) {
        rooms.add(exit.from());
        rooms.add(exit.to());
    }
}
