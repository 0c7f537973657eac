package wordgames.dragon.search;

import java.util.List;
import java.util.stream.Stream;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Effect;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.ThingId;

/** Something about a game that a condition reads or an effect writes. */
sealed interface StatePart {
    /** All about one thing: where it is, its marks and its strength. */
    record OfThing(ThingId thing) implements StatePart {}

    record Count(String counter) implements StatePart {}

    /** A flag, a secret, a score or a visit, of which only the truth matters. */
    record Truth(Condition condition) implements StatePart {}

    enum OfGame implements StatePart {
        /** The player's room, and whether the game is over. */
        COURSE,
        STRENGTH
    }

    static List<StatePart> readBy(Condition condition) {
        return condition.accept(new Reads());
    }

    static List<StatePart> writtenBy(Effect effect) {
        return effect.accept(new Writes());
    }

    private static List<StatePart> things(Place... places) {
        return Stream.of(places)
                .filter(ThingId.class::isInstance)
                .<StatePart>map(thing -> new OfThing((ThingId) thing))
                .toList();
    }

    /** What each condition reads. */
    final class Reads implements Condition.Visitor<List<StatePart>> {
        @Override
        public List<StatePart> has(Condition.Has has) {
            return things(has.artifact());
        }

        @Override
        public List<StatePart> in(Condition.In in) {
            return List.of(OfGame.COURSE);
        }

        @Override
        public List<StatePart> at(Condition.At at) {
            return things(at.thing(), at.place());
        }

        @Override
        public List<StatePart> is(Condition.Is is) {
            return things(is.thing());
        }

        @Override
        public List<StatePart> visited(Condition.Visited visited) {
            return List.of(new Truth(visited));
        }

        /** Lights, and the conditions for darkness, count wherever there is a dark room. */
        @Override
        public List<StatePart> light(Condition.Light light) {
            return List.of(OfGame.COURSE);
        }

        @Override
        public List<StatePart> flag(Condition.Flag flag) {
            return List.of(new Truth(flag));
        }

        @Override
        public List<StatePart> count(Condition.Count count) {
            return List.of(new Count(count.counter()));
        }

        @Override
        public List<StatePart> secret(Condition.Secret secret) {
            return List.of(new Truth(secret));
        }

        @Override
        public List<StatePart> scored(Condition.Scored scored) {
            return List.of(new Truth(scored));
        }

        @Override
        public List<StatePart> threat(Condition.Threat threat) {
            return things(threat.monster());
        }

        @Override
        public List<StatePart> any(Condition.Any any) {
            return each(any.conditions());
        }

        @Override
        public List<StatePart> all(Condition.All all) {
            return each(all.conditions());
        }

        @Override
        public List<StatePart> not(Condition.Not not) {
            return not.condition().accept(this);
        }

        private List<StatePart> each(List<Condition> conditions) {
            return conditions.stream()
                    .flatMap(condition -> condition.accept(this).stream())
                    .toList();
        }
    }

    /** What each effect writes. Whatever holds a relevant thing is relevant too, so its contents need no mention. */
    final class Writes implements Effect.Visitor<List<StatePart>> {
        @Override
        public List<StatePart> alter(Effect.Alter alter) {
            return things(alter.thing());
        }

        @Override
        public List<StatePart> transform(Effect.Transform transform) {
            return things(transform.from(), transform.into());
        }

        @Override
        public List<StatePart> relocate(Effect.Relocate relocate) {
            return things(relocate.thing());
        }

        @Override
        public List<StatePart> decorate(Effect.Decorate decorate) {
            return List.of();
        }

        @Override
        public List<StatePart> describe(Effect.Describe describe) {
            return List.of();
        }

        @Override
        public List<StatePart> strength(Effect.Strength strength) {
            return List.of(strength.change() < 0 ? OfGame.COURSE : OfGame.STRENGTH);
        }

        @Override
        public List<StatePart> wound(Effect.Wound wound) {
            return things(wound.monster());
        }

        @Override
        public List<StatePart> score(Effect.Score score) {
            return List.of(new Truth(new Condition.Scored(score.puzzle())));
        }

        @Override
        public List<StatePart> setFlag(Effect.SetFlag flag) {
            return List.of(new Truth(new Condition.Flag(flag.name())));
        }

        @Override
        public List<StatePart> setCount(Effect.SetCount set) {
            return List.of(new Count(set.counter().name()));
        }

        @Override
        public List<StatePart> addCount(Effect.AddCount add) {
            return List.of(new Count(add.counter().name()));
        }

        @Override
        public List<StatePart> win(Effect.Win win) {
            return List.of(OfGame.COURSE);
        }

        @Override
        public List<StatePart> lose(Effect.Lose lose) {
            return List.of(OfGame.COURSE);
        }
    }
}
