package wordgames.dragon.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.creatures.Wounds;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Scenery;
import wordgames.dragon.world.Script;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.Trigger;
import wordgames.dragon.world.World;

/**
 * The parts of a world that can bear on how a game ends. A script is relevant if it writes a relevant part or stands in
 * the way of a relevant move, and then all that it reads is relevant too. The rest is colour.
 */
final class RelevantParts {
    /** A relevant script, and the things that matter for as long as it is unspent. */
    record Use(Script script, List<ThingId> things) {}

    /** The actions that share one of these compete to answer the player. */
    private record Command(@Nullable ThingId subject, OwnedAction.Kind kind, String word) {}

    private final World world;
    private final GameState start;
    private final boolean everything;
    private final boolean careless;
    private final boolean asksMood;
    private final Set<StatePart> parts = new LinkedHashSet<>(List.of(StatePart.OfGame.COURSE));
    private final Set<ThingId> lasting = new LinkedHashSet<>();
    private final Set<Monster> cast = new LinkedHashSet<>();
    private final List<Use> uses = new ArrayList<>();
    private final List<OwnedAction> actions = new ArrayList<>();
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<InsteadRule> rules = new ArrayList<>();
    private final Map<Command, Set<String>> answers = new HashMap<>();

    /** It holds for every new game of the world, and for all that can follow from this state. */
    RelevantParts(GameState start, boolean careless) {
        this.careless = careless;
        this.world = start.world();
        this.start = start;
        // Where waiting or talking is caught, any trifle may be the one way to pass a turn or to set the rule off.
        this.everything = world.plot().insteadRules().stream()
                .anyMatch(rule -> rule.subject() == null
                        && Stream.of("wait", "ask", "order").anyMatch(name -> rule.catches(List.of(name))));
        this.asksMood = Stream.concat(
                        portalConditions(), world.scripts().stream().flatMap(script -> script.conditions().stream()))
                .flatMap(Condition::leaves)
                .anyMatch(leaf -> leaf instanceof Condition.Is is
                        && (is.status() == Condition.Status.PROVOKED || is.status() == Condition.Status.PACIFIED));
        world.rooms().forEach(room -> room.darkness().ifPresent(this::readAlways));
        portalConditions().forEach(this::readAlways);
        List<OwnedAction> otherActions = OwnedAction.allIn(world);
        List<Trigger> otherTriggers = world.triggers();
        List<InsteadRule> otherRules = world.plot().insteadRules();
        for (int known = -1; known < size(); ) {
            known = size();
            world.things().forEach(this::consider);
            otherActions =
                    otherActions.stream().filter(action -> !admit(action)).toList();
            otherTriggers =
                    otherTriggers.stream().filter(trigger -> !admit(trigger)).toList();
            otherRules = otherRules.stream().filter(rule -> !admit(rule)).toList();
        }
    }

    private int size() {
        return parts.size() + lasting.size() + cast.size() + uses.size();
    }

    World world() {
        return world;
    }

    Set<StatePart> parts() {
        return parts;
    }

    boolean includes(ThingId thing) {
        return parts.contains(new StatePart.OfThing(thing));
    }

    /** The things that matter however many scripts are spent. */
    Set<ThingId> lasting() {
        return lasting;
    }

    List<Use> uses() {
        return uses;
    }

    List<OwnedAction> actions() {
        return actions;
    }

    List<Trigger> triggers() {
        return triggers;
    }

    List<InsteadRule> rules() {
        return rules;
    }

    Stream<Effect> effects() {
        return uses.stream().flatMap(use -> use.script().effects().stream());
    }

    Stream<Monster> monsters() {
        return cast.stream();
    }

    Stream<Condition> portalConditions() {
        return world.things().stream()
                .flatMap(thing -> thing instanceof Portal portal ? portal.conditions().stream() : Stream.empty());
    }

    /** Whether it could make a difference to provoke a monster with a blow that does no harm, which anything can strike. */
    boolean valuesBluntBlows() {
        return monsters()
                .filter(Monster::canBeFought)
                .anyMatch(monster -> monster.habits().everMoves()
                        || !world.rivalsOf(monster).isEmpty()
                        || !monster.blows().isEmpty()
                        || asksMood
                        || (careless && monster.damage() > 0));
    }

    /** A remark only passes a turn, which waiting does as well unless a rule catches it. */
    boolean mayBeOfUse(OwnedAction action) {
        return everything || action.action().changesAnything();
    }

    /** Whether nothing else can happen in its place when its conditions fail. */
    boolean standsAlone(OwnedAction action) {
        return action.words().stream().noneMatch(ScriptMoves::isOwnVerb)
                && commands(action)
                        .allMatch(command ->
                                answers.getOrDefault(command, Set.of()).size() <= 1);
    }

    private void consider(Thing thing) {
        ThingId id = thing.id();
        if (!lasting.contains(id) && (everything || alwaysMatters(thing))) {
            keep(id);
        }
        if (thing instanceof Monster monster && includes(id) && cast.add(monster)) {
            monster.blows().forEach(blow -> use(blow.script(), id, null));
            monster.habits().baits().forEach(this::keep);
            if (Wounds.worstBlow(monster) > 0) {
                parts.add(StatePart.OfGame.STRENGTH);
            }
        }
        if (thing.isContainer()) {
            include(id);
        }
        if (includes(id)) {
            thing.lock().map(Lock::key).ifPresent(this::include);
            List<Place> homes = thing instanceof Artifact artifact ? artifact.places() : List.of();
            Stream.concat(homes.stream(), Stream.of(start.placeOf(id))).forEach(this::include);
        }
    }

    private boolean alwaysMatters(Thing thing) {
        if (thing instanceof Monster monster) {
            return includes(monster.id())
                    || world.isGuard(monster.id())
                    || Wounds.worstBlow(monster) > 0
                    || !monster.blows().isEmpty()
                    || world.rivalsOf(monster).stream().anyMatch(rival -> includes(rival.id()))
                    || (monster.habits().steal() > 0
                            && world.artifacts().stream().anyMatch(loot -> isTreasure(loot) && includes(loot.id())));
        } else if (thing instanceof Artifact artifact) {
            return (artifact.light().isPresent() && world.rooms().stream().anyMatch(Room::dark))
                    || (artifact.nourishment() > 0 && parts.contains(StatePart.OfGame.STRENGTH))
                    || (artifact.force() > 0 && monsters().anyMatch(Monster::canBeFought))
                    || (isTreasure(artifact) && hasThief())
                    || valuesBluntBlows();
        }
        return !(thing instanceof Scenery);
    }

    static boolean isTreasure(Artifact artifact) {
        return artifact.kind() instanceof Artifact.Treasure;
    }

    boolean hasThief() {
        return monsters().anyMatch(monster -> monster.habits().steal() > 0);
    }

    private boolean admit(OwnedAction action) {
        ThingId subject = action.subject();
        boolean overrides =
                subject != null && includes(subject) && action.words().stream().anyMatch(ScriptMoves::isOwnVerb);
        if (!writesRelevantPart(action.script())
                && !overrides
                && commands(action).noneMatch(answers::containsKey)) {
            return false;
        }
        commands(action)
                .forEach(command -> answers.computeIfAbsent(command, unheard -> new HashSet<>())
                        .add(action.script().key()));
        use(action.script(), subject, action.tool());
        return actions.add(action);
    }

    private static Stream<Command> commands(OwnedAction action) {
        return action.words().stream().map(word -> new Command(action.subject(), action.kind(), word));
    }

    private boolean admit(Trigger trigger) {
        if (!writesRelevantPart(trigger.script())) {
            return false;
        }
        use(trigger.script(), null, null);
        return triggers.add(trigger);
    }

    private boolean admit(InsteadRule rule) {
        if (!writesRelevantPart(rule.script()) && rule.subject() != null && !includes(rule.subject())) {
            return false;
        }
        use(rule.script(), rule.subject(), null);
        return rules.add(rule);
    }

    private boolean writesRelevantPart(Script script) {
        return everything
                || script.effects().stream()
                        .flatMap(effect -> StatePart.writtenBy(effect).stream())
                        .anyMatch(parts::contains);
    }

    /** Some effects read as well as write: a transformation, for one, depends on where the old thing was. */
    private void use(Script script, @Nullable ThingId subject, @Nullable ThingId tool) {
        List<StatePart> touched = new ArrayList<>(StatePart.readBy(new Condition.All(script.conditions())));
        Stream.of(subject, tool).filter(Objects::nonNull).forEach(thing -> touched.add(new StatePart.OfThing(thing)));
        for (Effect effect : script.effects()) {
            if (effect instanceof Effect.Transform) {
                touched.addAll(StatePart.writtenBy(effect));
            } else if (effect instanceof Effect.Relocate move && move.place() instanceof ThingId holder) {
                touched.add(new StatePart.OfThing(holder));
            } else if (effect instanceof Effect.Strength strength && strength.change() < 0) {
                touched.add(StatePart.OfGame.STRENGTH);
            }
        }
        parts.addAll(touched);
        uses.add(new Use(script, thingsAmong(touched)));
    }

    private void readAlways(Condition condition) {
        List<StatePart> read = StatePart.readBy(condition);
        parts.addAll(read);
        thingsAmong(read).forEach(this::keep);
    }

    private void keep(ThingId thing) {
        include(thing);
        lasting.add(thing);
    }

    private void include(Place place) {
        if (place instanceof ThingId thing) {
            parts.add(new StatePart.OfThing(thing));
        }
    }

    private static List<ThingId> thingsAmong(List<StatePart> parts) {
        return parts.stream()
                .filter(StatePart.OfThing.class::isInstance)
                .map(part -> ((StatePart.OfThing) part).thing())
                .distinct()
                .toList();
    }
}
