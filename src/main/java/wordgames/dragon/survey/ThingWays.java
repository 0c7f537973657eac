package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.DEAD;
import static wordgames.dragon.survey.Fact.OfThing.EMPTIED;
import static wordgames.dragon.survey.Fact.OfThing.FREED;
import static wordgames.dragon.survey.Fact.OfThing.IN_HAND;
import static wordgames.dragon.survey.Fact.OfThing.LOOSE;
import static wordgames.dragon.survey.Fact.OfThing.MET;
import static wordgames.dragon.survey.Fact.OfThing.SHOWN;
import static wordgames.dragon.survey.Fact.OfThing.UNLOCKED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.mapping.Sight;
import wordgames.dragon.state.GameState;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Lock;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The ways to see a thing, to hold it, to open it and to see by it. */
final class ThingWays {
    private final Ways ways;
    private final GameState state;
    private final World world;
    private final boolean thievesAbout;

    ThingWays(Ways ways) {
        this.ways = ways;
        this.state = ways.state();
        this.world = state.world();
        this.thievesAbout =
                world.monsters().stream().anyMatch(monster -> monster.habits().steal() > 0);
    }

    void gather(Thing thing) {
        ThingId id = thing.id();
        if (!state.is(id, Mark.HIDDEN)) {
            ways.add(Way.to(SHOWN.of(id)));
        }
        if (!(thing instanceof Portal)) {
            whereItIs(thing);
            ways.add(Way.perhaps(MET.of(id), LOOSE.of(id), SHOWN.of(id)));
        }
        thing.lock().ifPresent(lock -> lock(id, lock));
        if (thing.isContainer()) {
            ways.add(Way.to(new Fact.Access(id), MET.of(id), ways.holding(Condition.Status.OPEN.of(id))));
        }
        if (thing instanceof Artifact artifact) {
            taking(artifact);
            artifact.light().ifPresent(light -> lighting(id));
        }
    }

    /** The ways that depend on where a thing is. Placement asks again for each thing that it puts down. */
    void whereItIs(Thing thing) {
        ThingId id = thing.id();
        Place place = state.placeOf(id);
        if (place == Nowhere.NOWHERE) {
            return;
        }
        ways.add(Way.to(MET.of(id), sightOf(thing, place, state), SHOWN.of(id)));
        if (state.isInHand(id)) {
            ways.add(Way.to(IN_HAND.of(id), SHOWN.of(id)));
            ways.add(Way.perhaps(IN_HAND.of(id)));
        }
        if (place instanceof ThingId holder) {
            ways.add(Way.perhaps(LOOSE.of(id), EMPTIED.of(holder)));
        }
        if (thing instanceof Monster) {
            ways.add(Way.to(new Fact.Access(id), DEAD.of(id), new Fact.Access(place)));
        }
    }

    /** What it takes to see a thing in a place. */
    static Fact sightOf(Thing thing, Place place, GameState state) {
        return Sight.needsNoLight(state, thing) && place instanceof RoomId room
                ? new Fact.Reach(room)
                : new Fact.Access(place);
    }

    /** The thing, then what holds it, and so on outwards. */
    static List<ThingId> withHolders(ThingId thing, GameState state) {
        List<ThingId> chain = new ArrayList<>();
        for (Place link = thing; link instanceof ThingId next; link = state.placeOf(next)) {
            chain.add(next);
        }
        return chain;
    }

    /** The monster that has a thing, even inside another. */
    static Optional<ThingId> keeperOf(ThingId thing, GameState state) {
        return withHolders(thing, state).stream()
                .skip(1)
                .filter(holder -> state.world().thing(holder) instanceof Monster)
                .findFirst();
    }

    private void lock(ThingId id, Lock lock) {
        if (!state.is(id, Mark.LOCKED)) {
            ways.add(Way.to(UNLOCKED.of(id)));
        } else if (lock.key() != null) {
            ways.add(
                    Way.to(UNLOCKED.of(id), MET.of(id), IN_HAND.of(lock.key())),
                    new Step.Handle(Step.Verb.UNLOCK, id, lock.key()));
        }
        if (state.is(id, Mark.SHUT)) {
            ways.add(
                    Way.to(Fact.holds(Condition.Status.OPEN, id), MET.of(id), UNLOCKED.of(id)),
                    new Step.Handle(Step.Verb.OPEN, id));
        }
    }

    private void taking(Artifact artifact) {
        ThingId id = artifact.id();
        Way taking = Way.to(IN_HAND.of(id), MET.of(id));
        Optional<ThingId> keeper = keeperOf(id, state);
        if (keeper.isPresent()) {
            // What a monster has can be seen, and even opened or lit, but not taken.
            ways.add(Way.to(MET.of(id), MET.of(keeper.get()), SHOWN.of(id)).with(Odds.RISKY));
            ways.add(Way.to(FREED.of(id), new Fact.Access(keeper.get())));
            withHolders(id, state).stream()
                    .filter(link -> !link.equals(keeper.get()))
                    .forEach(link -> ways.add(Way.to(FREED.of(id), LOOSE.of(link))));
            taking = taking.needing(List.of(FREED.of(id)));
        }
        ways.add(taking, new Step.Handle(Step.Verb.TAKE, id));
        ways.add(Way.perhaps(IN_HAND.of(id), LOOSE.of(id)));
        if (thievesAbout && artifact.kind() instanceof Artifact.Treasure) {
            ways.add(Way.perhaps(LOOSE.of(id), IN_HAND.of(id)));
        }
    }

    private void lighting(ThingId lamp) {
        Way carried = Way.to(Fact.OfGame.LIGHT, IN_HAND.of(lamp));
        if (state.is(lamp, Mark.LIT)) {
            ways.add(carried);
        } else {
            ways.add(carried, new Step.Handle(Step.Verb.LIGHT, lamp));
        }
        // A light may shine, or be groped for, from inside whatever holds it.
        ways.add(Way.perhaps(Fact.OfGame.LIGHT, MET.of(lamp)));
        List<Fact> nearness = new ArrayList<>();
        withHolders(lamp, state).forEach(link -> nearness.add(LOOSE.of(link)));
        if (state.roomOf(lamp) instanceof RoomId room) {
            nearness.add(new Fact.Reach(room));
        }
        List<Fact> glow = Sight.needsNoLight(state, world.thing(lamp))
                ? List.of()
                : List.of(Fact.holds(Condition.Status.LIT, lamp));
        nearness.forEach(
                near -> ways.add(Way.perhaps(MET.of(lamp), near, SHOWN.of(lamp)).needing(glow)));
    }
}
