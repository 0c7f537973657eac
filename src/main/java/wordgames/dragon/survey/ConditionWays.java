package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.DEAD;
import static wordgames.dragon.survey.Fact.OfThing.GONE;
import static wordgames.dragon.survey.Fact.OfThing.IN_HAND;
import static wordgames.dragon.survey.Fact.OfThing.LOOSE;
import static wordgames.dragon.survey.Fact.OfThing.MET;
import static wordgames.dragon.survey.Fact.OfThing.SHOWN;
import static wordgames.dragon.survey.Fact.OfThing.UNLOCKED;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * The ways to make a condition hold, or fail, when it does not yet. An effect that does so directly adds its own.
 *
 * @param goal the fact that it does
 * @param wanted whether it is to hold
 */
record ConditionWays(Ways ways, Fact goal, boolean wanted) implements Condition.Visitor<List<Way>> {
    static void gather(Condition condition, Ways ways) {
        Fact goal = new Fact.Holds(condition);
        if (ways.state().holds(condition)) {
            ways.add(Way.to(goal));
        } else {
            condition.accept(new ConditionWays(ways, goal, true)).forEach(ways::add);
        }
    }

    @Override
    public List<Way> has(Condition.Has has) {
        ThingId artifact = has.artifact();
        if (!wanted) {
            return List.of(Way.to(goal).by(new Step.Leave(artifact, RoomId.HERE)));
        }
        return ThingWays.withHolders(artifact, ways.state()).stream()
                .map(link -> Way.to(goal, IN_HAND.of(link)).with(link.equals(artifact) ? Odds.SURE : Odds.RISKY))
                .toList();
    }

    @Override
    public List<Way> in(Condition.In in) {
        return wanted ? from(new Fact.Reach(in.room())) : from();
    }

    @Override
    public List<Way> at(Condition.At at) {
        ThingId thing = at.thing();
        if (at.place().equals(ThingId.PLAYER)) {
            return wanted ? from(IN_HAND.of(thing)) : has(new Condition.Has(thing));
        } else if (!wanted) {
            return at.place().equals(RoomId.HERE)
                    ? from()
                    : List.of(
                            Way.to(goal, GONE.of(thing)),
                            Way.to(goal, IN_HAND.of(thing)),
                            Way.perhaps(goal, LOOSE.of(thing)));
        }
        List<Way> all = new ArrayList<>(List.of(Way.perhaps(goal, LOOSE.of(thing))));
        if (at.place().equals(RoomId.HERE) && ways.state().placeOf(thing) instanceof RoomId room) {
            all.add(Way.to(goal, new Fact.Reach(room)));
        }
        Thing subject = ways.state().world().thing(thing);
        if (subject instanceof Artifact artifact) {
            all.addAll(carrying(artifact, at.place()));
        } else if (subject instanceof Monster monster) {
            all.addAll(MonsterWays.bringing(monster, at.place(), goal));
        }
        return all;
    }

    private List<Way> carrying(Artifact artifact, Place place) {
        ThingId id = artifact.id();
        Way held = Way.to(goal, IN_HAND.of(id));
        Step leave = new Step.Leave(id, place);
        if (place instanceof RoomId room) {
            List<Fact> arrival = room.equals(RoomId.HERE) ? List.of() : List.of(new Fact.Reach(room));
            return List.of(held.needing(arrival).by(leave), Way.perhaps(goal, IN_HAND.of(id), Fact.OfGame.SPILL));
        } else if (place instanceof ThingId holder) {
            return ways.state().world().thing(holder).isContainer()
                    ? List.of(held.needing(List.of(new Fact.Access(holder))).by(leave))
                    : List.of();
        }
        return artifact.kind() instanceof Artifact.Food
                ? List.of(held.by(new Step.Handle(Step.Verb.EAT, id)))
                : List.of();
    }

    @Override
    public List<Way> is(Condition.Is is) {
        ThingId thing = is.thing();
        return switch (is.status()) {
            case OPEN -> wanted ? List.of() : handling(Step.Verb.CLOSE, MET.of(thing), thing);
            case LOCKED -> wanted ? locking(thing) : from(UNLOCKED.of(thing));
            case HIDDEN -> wanted ? List.of() : from(SHOWN.of(thing));
            case LIT -> handling(wanted ? Step.Verb.LIGHT : Step.Verb.EXTINGUISH, MET.of(thing), thing);
            case WORN -> handling(wanted ? Step.Verb.WEAR : Step.Verb.REMOVE, IN_HAND.of(thing), thing);
            case WIELDING ->
                wanted ? handling(Step.Verb.WIELD, IN_HAND.of(thing), thing) : has(new Condition.Has(thing));
            case SEATED -> wanted ? handling(Step.Verb.ENTER, MET.of(thing), thing) : perhaps();
            case OVERCOME, KILLED -> wanted ? from(DEAD.of(thing)) : List.of();
            case PACIFIED -> wanted ? List.of() : perhaps();
            case PROVOKED -> wanted ? handling(Step.Verb.ATTACK, MET.of(thing), thing) : perhaps();
        };
    }

    private List<Way> handling(Step.Verb verb, Fact need, ThingId thing) {
        return List.of(Way.to(goal, need).by(new Step.Handle(verb, thing)));
    }

    private List<Way> locking(ThingId thing) {
        return ways.state().world().thing(thing).lock().map(Lock::key).stream()
                .map(key ->
                        Way.to(goal, MET.of(thing), IN_HAND.of(key)).by(new Step.Handle(Step.Verb.LOCK, thing, key)))
                .toList();
    }

    @Override
    public List<Way> visited(Condition.Visited visited) {
        return wanted ? from(new Fact.Reach(visited.room())) : List.of();
    }

    /** It is asked of some room that the survey does not know. */
    @Override
    public List<Way> light(Condition.Light light) {
        return wanted ? List.of(Way.to(goal, Fact.OfGame.LIGHT), Way.to(goal).with(Odds.RISKY)) : from();
    }

    @Override
    public List<Way> flag(Condition.Flag flag) {
        return List.of();
    }

    /** To come into range, a counter must be set there or be added to, unless it is first set beyond the far end. */
    @Override
    public List<Way> count(Condition.Count count) {
        String counter = count.counter();
        if (!wanted) {
            Stream<Condition> below = Stream.of(new Condition.Count(counter, 0, count.least() - 1));
            Stream<Condition> above = Stream.of(new Condition.Count(counter, count.most() + 1, Integer.MAX_VALUE));
            return eachOf(Stream.concat(
                            below.filter(range -> count.least() > 0),
                            above.filter(range -> count.most() < Integer.MAX_VALUE))
                    .toList());
        }
        List<Way> all = new ArrayList<>(from(towards(count, ways.state().count(counter))));
        for (Condition.Count set : ways.countsSet()) {
            if (set.counter().equals(counter)) {
                Way setting = Way.to(goal, new Fact.Holds(set));
                boolean inRange = count.least() <= set.least() && set.least() <= count.most();
                all.add(inRange ? setting : setting.needing(List.of(towards(count, set.least()))));
            }
        }
        return all;
    }

    private static Fact towards(Condition.Count range, int value) {
        return new Fact.Shifted(range.counter(), value < range.least());
    }

    @Override
    public List<Way> secret(Condition.Secret secret) {
        return List.of();
    }

    @Override
    public List<Way> scored(Condition.Scored scored) {
        return List.of();
    }

    @Override
    public List<Way> threat(Condition.Threat threat) {
        return wanted
                ? List.of(Way.perhaps(goal, MET.of(threat.monster()))
                        .by(new Step.Handle(Step.Verb.ATTACK, threat.monster())))
                : from();
    }

    @Override
    public List<Way> any(Condition.Any any) {
        return wanted ? eachOf(any.conditions()) : List.of(Way.to(goal, ways.failing(any.conditions())));
    }

    @Override
    public List<Way> all(Condition.All all) {
        return wanted
                ? List.of(Way.to(goal, ways.holding(all.conditions())))
                : eachOf(all.conditions().stream().map(Condition::negated).toList());
    }

    @Override
    public List<Way> not(Condition.Not not) {
        return not.condition().accept(new ConditionWays(ways, goal, !wanted));
    }

    private List<Way> eachOf(List<Condition> choices) {
        return choices.stream()
                .map(choice -> Way.to(goal, ways.holding(choice)))
                .toList();
    }

    private List<Way> from(Fact... needs) {
        return List.of(Way.to(goal, needs));
    }

    private List<Way> perhaps() {
        return List.of(Way.perhaps(goal));
    }
}
