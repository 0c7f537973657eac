package wordgames.dragon.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player can do to one thing, with one tool or none. An action written for a class, or for a choice
 * of tools, is one of these for each.
 *
 * @param words its verbs or, for a creature's topic, its subjects; in lower case
 * @param otherwise what the player is told when its conditions fail
 * @param again what the player is told once it is spent
 */
public record Action(List<String> words, @Nullable ThingId tool, Script script, String otherwise, String again) {

    /** The word that it goes by; empty for a topic that answers any subject. */
    public String firstWord() {
        return words.isEmpty() ? "" : words.get(0);
    }

    public boolean changesAnything() {
        return !script.effects().isEmpty();
    }

    /** An action that changes nothing can always be tried again. */
    public boolean repeats() {
        return script.repeats() || !changesAnything();
    }
}
