package wordgames.dragon.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the player can do to one thing, with one tool or none. An action written for a class, for a choice
 * of tools or with a secret in its command, is one of these for each.
 *
 * @param words its verbs or, for a creature's topic, its subjects; in lower case
 * @param tool for an order, the thing that the creature is to act on
 * @param phrases one of these must be among the words that the player adds; empty if none need be
 * @param otherwise what the player is told when its conditions fail
 * @param again what the player is told once it is spent
 */
public record Action(
        List<String> words, @Nullable ThingId tool, List<Text> phrases, Script script, Text otherwise, Text again) {

    /** As a phrase, it stands for any words at all. */
    public static final String ANY_WORDS = "*";

    /** The word that it goes by; empty for a topic that answers any subject. */
    public String firstWord() {
        return words.isEmpty() ? "" : words.get(0);
    }

    public Action with(Script other) {
        return new Action(words, tool, phrases, other, otherwise, again);
    }

    boolean alwaysAnswers() {
        return phrases.isEmpty() && repeats() && script.conditions().isEmpty();
    }

    public boolean changesAnything() {
        return !script.effects().isEmpty();
    }

    /** An action that changes nothing can always be tried again. */
    public boolean repeats() {
        return script.repeats() || !changesAnything();
    }
}
