package wordgames.dragon.world;

import java.util.List;

/**
 * What every thing has, whatever its kind. Here and throughout the definitions, text that the author left out is empty.
 *
 * @param key the author's id
 * @param hidden whether it starts hidden
 */
public record Traits(
        ThingId id,
        String key,
        String name,
        List<String> synonyms,
        String description,
        Article article,
        Pronoun pronoun,
        boolean hidden,
        List<Action> actions,
        String nudge) {

    /** The word before the name when the thing is first mentioned; a proper name has none. */
    public enum Article {
        A,
        AN,
        SOME,
        THE,
        NONE
    }

    public enum Pronoun {
        IT,
        HE,
        SHE,
        THEY
    }
}
