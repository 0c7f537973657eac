package wordgames.dragon.search;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * Which of the moves that only undo something, such as dropping, closing and putting out, could ever help. For most
 * things none can: no rule is kinder to a player who has put them down.
 */
final class Reversals {
    private static final Set<String> UNDONE_BY_VERBS =
            Set.of("take", "drop", "open", "close", "lock", "unlock", "light", "extinguish", "wear", "remove", "wield");

    private final World world;

    /** The things with which any move at all may be of use. */
    private final Set<ThingId> delicate = new HashSet<>();

    /** The places and statuses that relevant conditions ask about. */
    private final Set<Condition> asked = new HashSet<>();

    private final Set<Condition.Status> statusesAsked = EnumSet.noneOf(Condition.Status.class);
    private final Set<ThingId> withOwnRules = new HashSet<>();
    private final Set<ThingId> wantedSomewhere = new HashSet<>();
    private final Set<ThingId> changedByScripts = new HashSet<>();

    Reversals(RelevantParts relevance) {
        this.world = relevance.world();
        readConditions(relevance);
        for (OwnedAction action : relevance.actions()) {
            if (action.subject() != null && !Collections.disjoint(action.words(), UNDONE_BY_VERBS)) {
                withOwnRules.add(action.subject());
            }
        }
        relevance.rules().stream()
                .map(InsteadRule::subject)
                .filter(Objects::nonNull)
                .forEach(withOwnRules::add);
        // A rule for opening or removing anything also catches the step that walking or dropping implies.
        if (relevance.rules().stream()
                .anyMatch(rule ->
                        rule.subject() == null && !Collections.disjoint(rule.of(), List.of("open", "remove")))) {
            world.things().stream()
                    .filter(thing -> thing.lock().isPresent()
                            || (thing instanceof Artifact artifact
                                    && artifact.clothing().isPresent()))
                    .forEach(thing -> withOwnRules.add(thing.id()));
        }
        delicate.addAll(withOwnRules);
        relevance.monsters().forEach(monster -> delicate.addAll(monster.habits().baits()));
        boolean lightIsAsked = asked.contains(new Condition.Light());
        boolean thievesAbout = relevance.hasThief();
        for (Artifact artifact : world.artifacts()) {
            if ((lightIsAsked && artifact.light().isPresent())
                    || (thievesAbout && RelevantParts.isTreasure(artifact))) {
                delicate.add(artifact.id());
            }
        }
        for (int known = -1; known < delicate.size(); ) {
            known = delicate.size();
            relevance.effects().forEach(this::readEffect);
        }
        if (world.artifacts().stream().anyMatch(artifact -> delicate.contains(artifact.id()))) {
            world.things().stream().filter(Thing::isContainer).forEach(holder -> delicate.add(holder.id()));
        }
    }

    private void readConditions(RelevantParts relevance) {
        Set<Script> openings = Collections.newSetFromMap(new IdentityHashMap<>());
        relevance.actions().stream().filter(relevance::standsAlone).forEach(action -> openings.add(action.script()));
        relevance.triggers().stream().filter(Reversals::justWins).forEach(trigger -> openings.add(trigger.script()));
        for (RelevantParts.Use use : relevance.uses()) {
            use.script().conditions().forEach(condition -> read(condition, openings.contains(use.script())));
        }
        // What opens a portal to the player opens it to monsters too.
        boolean playerAlone =
                relevance.monsters().noneMatch(monster -> monster.habits().everMoves());
        relevance.portalConditions().forEach(condition -> read(condition, playerAlone));
        world.rooms().forEach(room -> room.darkness().ifPresent(condition -> read(condition, false)));
    }

    static boolean justWins(Trigger trigger) {
        List<Effect> effects = trigger.script().effects();
        return effects.stream().anyMatch(Effect.Win.class::isInstance)
                && effects.stream().noneMatch(Effect.Lose.class::isInstance);
    }

    /** Carrying a thing is harmless where the condition only ever helps the player. */
    private void read(Condition condition, boolean onlyHelps) {
        if (onlyHelps && condition instanceof Condition.Has) {
            return;
        }
        for (Condition leaf : condition.leaves().toList()) {
            asked.add(leaf);
            if (leaf instanceof Condition.Has has) {
                delicate.add(has.artifact());
            } else if (leaf instanceof Condition.Is is) {
                statusesAsked.add(is.status());
            } else if (leaf instanceof Condition.At at) {
                boolean isNearPlayer =
                        at.place().equals(RoomId.HERE) || at.place().equals(ThingId.PLAYER);
                (isNearPlayer ? delicate : wantedSomewhere).add(at.thing());
            }
        }
    }

    private void readEffect(Effect effect) {
        StatePart.writtenBy(effect).forEach(part -> {
            if (part instanceof StatePart.OfThing of) {
                changedByScripts.add(of.thing());
            }
        });
        if (effect instanceof Effect.Transform transform) {
            ThingId into = transform.into();
            if (delicate.contains(into) || wantedSomewhere.contains(into) || !(world.thing(into) instanceof Artifact)) {
                delicate.add(transform.from());
            }
        } else if (effect instanceof Effect.Alter alter && alter.change() == Effect.Change.HIDE) {
            delicate.add(alter.thing());
        }
    }

    boolean isDelicate(ThingId thing) {
        return delicate.contains(thing);
    }

    /** Whether the world says for itself what taking, opening or the like does to the thing. */
    boolean hasOwnRules(ThingId thing) {
        return withOwnRules.contains(thing);
    }

    boolean isChangedByScripts(ThingId thing) {
        return changedByScripts.contains(thing);
    }

    /** Whether it could help to leave an artifact in a room or a container. */
    boolean mayHelpToLeave(ThingId artifact, Place place) {
        return isDelicate(artifact)
                || asked.contains(new Condition.At(artifact, place))
                || (wantedSomewhere.contains(artifact)
                        && place instanceof ThingId holder
                        && isChangedByScripts(holder));
    }

    /** Whether it could help to change this about a thing, in either direction. */
    boolean mayHelpToChange(ThingId thing, Condition.Status status) {
        return isDelicate(thing) || asked.contains(status.of(thing));
    }

    /** Locking also shuts. */
    boolean mayHelpToLock(ThingId thing) {
        return mayHelpToChange(thing, Condition.Status.LOCKED) || mayHelpToChange(thing, Condition.Status.OPEN);
    }

    /** Whether it could help to put anything in the container. */
    boolean mayTakeSomething(ThingId container) {
        return isDelicate(container) || wantedSomewhere.stream().anyMatch(thing -> mayHelpToLeave(thing, container));
    }

    boolean isAskedOfAnything(Condition.Status status) {
        return statusesAsked.contains(status);
    }
}
