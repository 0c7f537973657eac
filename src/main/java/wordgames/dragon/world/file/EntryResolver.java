package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.world.Condition;
import wordgames.dragon.world.Counter;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Value;

/**
 * Resolves the ids and words of one entry, among which {@code it} and {@code tool} are ids too.
 *
 * @param variant fills in secrets, where the entry is of a kind that may use them
 */
record EntryResolver(
        Symbols symbols,
        Variables variables,
        String it,
        String tool,
        @Nullable Variant variant) {
    EntryResolver(Symbols symbols, Variables variables) {
        this(symbols, variables, "it", "tool", null);
    }

    EntryResolver withIt(String key) {
        return new EntryResolver(symbols, variables, key, tool, variant);
    }

    EntryResolver withTool(String key) {
        return new EntryResolver(symbols, variables, it, key, variant);
    }

    /** For prose, which fills in its own secrets when it is told. */
    EntryResolver withoutVariant() {
        return new EntryResolver(symbols, variables, it, tool, null);
    }

    void forEachVariant(Value entry, Consumer<EntryResolver> read) {
        Variant.forEach(
                entry, variables.secrets(), each -> read.accept(new EntryResolver(symbols, variables, it, tool, each)));
    }

    List<Condition> variantConditions() {
        return variant == null ? List.of() : variant.conditions();
    }

    String word(Value value) {
        return variant == null ? value.text() : variant.fill(value.text(), value);
    }

    /** Words or phrases that a player may type, in lower case. */
    List<String> phrases(Value list) {
        List<String> phrases = new ArrayList<>();
        for (Value item : list.items()) {
            phrases.add(word(item.isText() ? item.reading(item.label()) : item).toLowerCase(Locale.ROOT));
        }
        return List.copyOf(phrases);
    }

    String key(Value reference) {
        String word = word(reference);
        return switch (word) {
            case "it" -> it;
            case "tool" -> tool;
            default -> word;
        };
    }

    Optional<Place> place(Value reference, IdKind first, IdKind... others) {
        if (!reference.isPresent()) {
            reference.mistake("\"" + reference.key() + "\" has nothing after it; add an id.");
        }
        List<Place> places = symbols.resolve(key(reference), reference, EnumSet.of(first, others));
        return places.isEmpty() ? Optional.empty() : Optional.of(places.get(0));
    }

    Optional<ThingId> thing(Value reference, IdKind first, IdKind... others) {
        return place(reference, first, others).map(ThingId.class::cast);
    }

    /** All that a list of ids stands for, each once. */
    List<Place> places(Value references, IdKind first, IdKind... others) {
        if (!references.isPresent()) {
            return List.of();
        }
        Set<Place> places = new LinkedHashSet<>();
        for (Value reference : references.items()) {
            places.addAll(symbols.resolve(key(reference), reference, EnumSet.of(first, others)));
        }
        return List.copyOf(places);
    }

    List<ThingId> things(Value references, IdKind first, IdKind... others) {
        List<ThingId> things = new ArrayList<>();
        places(references, first, others).forEach(place -> things.add((ThingId) place));
        return List.copyOf(things);
    }

    /** Empty if the key was left out. */
    Optional<ThingId> optionalThing(Value reference, IdKind sort) {
        return reference.isPresent() ? thing(reference, sort) : Optional.empty();
    }

    Optional<RoomId> optionalRoom(Value reference) {
        return reference.isPresent() ? place(reference, IdKind.ROOM).map(RoomId.class::cast) : Optional.empty();
    }

    String flag(Value reference) {
        return variables.flag(word(reference), reference);
    }

    String puzzle(Value reference) {
        return variables.puzzle(word(reference), reference);
    }

    Optional<Counter> counter(Value reference) {
        return variables.counter(word(reference), reference);
    }

    /** A number, which a secret may supply. */
    int number(Value value, int least, int most) {
        return (value.isText() ? value.reading(word(value)) : value).integer(least, most, Math.max(least, 0));
    }
}
