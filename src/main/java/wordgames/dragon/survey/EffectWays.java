package wordgames.dragon.survey;

import static wordgames.dragon.survey.Fact.OfThing.DEAD;
import static wordgames.dragon.survey.Fact.OfThing.EMPTIED;
import static wordgames.dragon.survey.Fact.OfThing.GONE;
import static wordgames.dragon.survey.Fact.OfThing.LOOSE;
import static wordgames.dragon.survey.Fact.OfThing.MET;
import static wordgames.dragon.survey.Fact.OfThing.SHOWN;
import static wordgames.dragon.survey.Fact.OfThing.UNLOCKED;
import static wordgames.dragon.survey.Fact.fails;
import static wordgames.dragon.survey.Fact.holds;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Condition.Status;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Nowhere;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/**
 * What each effect brings about.
 *
 * @param ran the fact that its script can happen
 */
record EffectWays(Ways ways, Fact ran) implements Effect.Visitor<List<Way>> {
    @Override
    public List<Way> alter(Effect.Alter alter) {
        ThingId thing = alter.thing();
        return switch (alter.change()) {
            case OPEN -> giving(UNLOCKED.of(thing), holds(Status.OPEN, thing));
            case SHUT -> giving(fails(Status.OPEN, thing));
            case LOCK -> giving(fails(Status.OPEN, thing), holds(Status.LOCKED, thing));
            case UNLOCK -> giving(UNLOCKED.of(thing));
            case REVEAL -> giving(SHOWN.of(thing));
            case HIDE -> giving(GONE.of(thing), holds(Status.HIDDEN, thing));
            case DESTROY -> giving(GONE.of(thing), offStage(thing));
            case DISCARD -> giving(GONE.of(thing), offStage(thing), EMPTIED.of(thing), Fact.OfGame.SPILL);
            case SPILL -> giving(new Fact.Access(thing), EMPTIED.of(thing), Fact.OfGame.SPILL);
            case LIGHT -> giving(holds(Status.LIT, thing));
            case EXTINGUISH -> giving(fails(Status.LIT, thing));
            case WEAR -> giving(holds(Status.WORN, thing), carried(thing), GONE.of(thing), LOOSE.of(thing));
            case REMOVE -> giving(fails(Status.WORN, thing));
            case PACIFY ->
                giving(holds(Status.OVERCOME, thing), holds(Status.PACIFIED, thing), fails(Status.PROVOKED, thing));
            case PROVOKE -> giving(holds(Status.PROVOKED, thing), fails(Status.PACIFIED, thing));
            case CALM -> giving(fails(Status.PROVOKED, thing));
            case FOIL -> giving();
            case KILL -> giving(DEAD.of(thing));
        };
    }

    @Override
    public List<Way> transform(Effect.Transform transform) {
        ThingId from = transform.from();
        ThingId into = transform.into();
        List<Way> all = new ArrayList<>(giving(GONE.of(from), offStage(from), SHOWN.of(into), LOOSE.of(into)));
        all.add(Way.to(MET.of(into), ran, MET.of(from)));
        return all;
    }

    @Override
    public List<Way> relocate(Effect.Relocate relocate) {
        ThingId thing = relocate.thing();
        Place place = relocate.place();
        if (thing.equals(ThingId.PLAYER)) {
            return List.of(Way.to(new Fact.Reach((RoomId) place), ran).costing(1));
        } else if (place == Nowhere.NOWHERE) {
            return giving(GONE.of(thing), offStage(thing));
        }
        Fact there = place.equals(ThingId.PLAYER) ? carried(thing) : new Fact.Holds(new Condition.At(thing, place));
        List<Way> all = new ArrayList<>(giving(GONE.of(thing), LOOSE.of(thing), there));
        GameState state = ways.state();
        Fact sight = ThingWays.sightOf(state.world().thing(thing), place, state);
        all.add(Way.to(MET.of(thing), ran, SHOWN.of(thing), place.equals(RoomId.HERE) ? ran : sight));
        return all;
    }

    @Override
    public List<Way> decorate(Effect.Decorate decorate) {
        return giving();
    }

    @Override
    public List<Way> describe(Effect.Describe describe) {
        return giving();
    }

    /** No fight is ruled out for want of strength. */
    @Override
    public List<Way> strength(Effect.Strength strength) {
        return giving();
    }

    @Override
    public List<Way> wound(Effect.Wound wound) {
        boolean kills = wound.damage() >= ways.state().of(wound.monster()).strength();
        return List.of(Way.to(DEAD.of(wound.monster()), ran).with(kills ? Odds.SURE : Odds.LUCK));
    }

    @Override
    public List<Way> score(Effect.Score score) {
        return giving(new Fact.Holds(new Condition.Scored(score.puzzle())));
    }

    @Override
    public List<Way> setFlag(Effect.SetFlag flag) {
        Condition set = new Condition.Flag(flag.name());
        return giving(new Fact.Holds(flag.value() ? set : set.negated()));
    }

    @Override
    public List<Way> setCount(Effect.SetCount set) {
        String counter = set.counter().name();
        int value = set.counter().clamped(set.value());
        ways.countsSet().add(new Condition.Count(counter, value, value));
        return giving(new Fact.Holds(new Condition.Count(counter, value, value)));
    }

    @Override
    public List<Way> addCount(Effect.AddCount add) {
        return giving(new Fact.Shifted(add.counter().name(), add.amount() > 0));
    }

    @Override
    public List<Way> win(Effect.Win win) {
        return giving(Fact.OfGame.WON);
    }

    @Override
    public List<Way> lose(Effect.Lose lose) {
        return giving();
    }

    private static Fact offStage(ThingId thing) {
        return new Fact.Holds(new Condition.At(thing, Nowhere.NOWHERE));
    }

    private static Fact carried(ThingId thing) {
        return new Fact.Holds(new Condition.Has(thing));
    }

    private List<Way> giving(Fact... facts) {
        return Stream.of(facts).map(fact -> Way.to(fact, ran)).toList();
    }
}
