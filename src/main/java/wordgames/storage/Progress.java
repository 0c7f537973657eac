package wordgames.storage;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import wordgames.Failure;

/**
 * Where a game stands, in the game's own terms.
 *
 * @param summary what the list of kept games shows; it must not give a secret away
 * @param fields all that the game needs to go on, as named texts
 */
public record Progress(String summary, Map<String, String> fields) {
    public Progress {
        fields = Map.copyOf(fields);
    }

    public static Progress of(String summary) {
        return new Progress(summary, Map.of());
    }

    public Progress with(String name, String text) {
        Map<String, String> more = new HashMap<>(fields);
        more.put(name, text);
        return new Progress(summary, more);
    }

    public Optional<String> find(String name) {
        return Optional.ofNullable(fields.get(name));
    }

    /** A field that may be missing, read as by {@link #get(String, Function)}. */
    public <T> Optional<T> find(String name, Function<String, T> parser) {
        return find(name).map(text -> get(name, parser));
    }

    /** A field that must be there, read by a parser that refuses a bad text by {@link IllegalArgumentException}. */
    public <T> T get(String name, Function<String, T> parser) {
        try {
            return parser.apply(find(name).orElseThrow(IllegalArgumentException::new));
        } catch (IllegalArgumentException e) {
            throw new Failure(
                    "Cannot take up that game: its \"" + name + "\" is damaged; \"games kept\" can discard it.", e);
        }
    }

    public String get(String name) {
        return get(name, Function.identity());
    }
}
