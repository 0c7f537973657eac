package wordgames.dragon.dialogue.parser;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import wordgames.command.Tokens;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * Words that name things.
 *
 * @param candidates every thing in the world that they could mean, in sight or not
 * @param count how many are wanted, for {@link Amount#SOME}
 */
record NounPhrase(String words, Map<ThingId, Name.Fit> candidates, Amount amount, int count) {
    enum Amount {
        ONE,
        /** "Two marbles". */
        SOME,
        /** "The marbles". */
        EVERY,
        /** "All", which means what suits the verb. */
        ALL,
        /** No thing of the world, but the player. */
        SELF,
        /** No thing of the world, but the floor, the sky or the like. */
        BACKDROP
    }

    /** A phrase that means one of these and nothing else. */
    static NounPhrase of(String words, List<ThingId> things, Amount amount) {
        Map<ThingId, Name.Fit> candidates = new LinkedHashMap<>();
        things.forEach(thing -> candidates.put(thing, Name.Fit.WHOLE));
        return new NounPhrase(words, candidates, amount, 1);
    }

    static NounPhrase of(Thing thing) {
        return of(thing.name(), List.of(thing.id()), Amount.ONE);
    }

    NounPhrase only(Predicate<ThingId> kept) {
        Map<ThingId, Name.Fit> fewer = new LinkedHashMap<>(candidates);
        fewer.keySet().removeIf(kept.negate());
        return new NounPhrase(words, fewer, amount, count);
    }

    boolean isOfTheWorld() {
        return amount != Amount.SELF && amount != Amount.BACKDROP;
    }

    boolean fits(ThingId thing, Name.Fit least) {
        return candidates.getOrDefault(thing, Name.Fit.NONE).compareTo(least) >= 0;
    }

    /** Those of the things that it means. While there is a key among them, "key" is not the key ring. */
    List<Thing> among(List<Thing> things) {
        Name.Fit least =
                things.stream().anyMatch(thing -> fits(thing.id(), Name.Fit.NOUN)) ? Name.Fit.NOUN : Name.Fit.PART;
        return things.stream()
                .filter(thing -> fits(thing.id(), least) && (!isStretchedTo(thing) || isInTheNameOf(thing)))
                .toList();
    }

    /** A steel key that is also the "trunk key" is no trunk. */
    private boolean isInTheNameOf(Thing thing) {
        return GrammarTable.plain(Tokens.of(thing.name())).containsAll(GrammarTable.keywords(Tokens.of(words)));
    }

    /** Whether the words would more naturally mean something else, as "dragon" would than the dragon's keeper. */
    boolean isStretchedTo(Thing thing) {
        return !(thing instanceof Portal)
                && !fits(thing.id(), Name.Fit.NOUN)
                && candidates.keySet().stream().anyMatch(other -> fits(other, Name.Fit.NOUN));
    }
}
