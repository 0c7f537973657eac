package wordgames.dragon.world;

import java.util.List;
import java.util.Optional;

/**
 * What every thing has, whatever its kind. Here and throughout the definitions, text that the author left out is empty.
 *
 * @param key the author's id
 * @param hidden whether it starts hidden
 * @param nudges answers to "hint", each plainer than the last
 */
public record Traits(
        ThingId id,
        String key,
        String name,
        List<String> synonyms,
        Text description,
        Article article,
        Pronoun pronoun,
        boolean hidden,
        boolean surface,
        Optional<Seat> seat,
        List<Action> actions,
        List<Text> nudges) {

    /** The word before the name when the thing is first mentioned; a proper name has none. */
    public enum Article {
        A,
        AN,
        SOME,
        THE,
        NONE
    }

    /** Whether the player sits on it or gets in it. */
    public enum Seat {
        ON,
        IN
    }

    public enum Pronoun {
        IT,
        HE,
        SHE,
        THEY
    }
}
