package wordgames.dragon.world.file;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.yaml.Value;

/** Resolves ids inside one script, where {@code it} and {@code tool} are ids too. */
record ScriptSymbols(Symbols symbols, String it, String tool) {
    ScriptSymbols(Symbols symbols) {
        this(symbols, "it");
    }

    ScriptSymbols(Symbols symbols, String it) {
        this(symbols, it, "tool");
    }

    Optional<Place> place(Value reference, IdKind first, IdKind... others) {
        if (!reference.isPresent()) {
            reference.mistake("\"" + reference.key() + "\" has nothing after it; add an id.");
        }
        return symbols.one(key(reference), reference, EnumSet.of(first, others));
    }

    Optional<ThingId> thing(Value reference, IdKind first, IdKind... others) {
        return place(reference, first, others).map(ThingId.class::cast);
    }

    List<ThingId> things(Value references, IdKind first, IdKind... others) {
        List<ThingId> things = new ArrayList<>();
        for (Value reference : references.items()) {
            thing(reference, first, others).ifPresent(things::add);
        }
        return things;
    }

    boolean isArtifact(Value reference) {
        return symbols.is(key(reference), IdKind.ARTIFACT);
    }

    private String key(Value reference) {
        return switch (reference.text()) {
            case "it" -> it;
            case "tool" -> tool;
            default -> reference.text();
        };
    }
}
