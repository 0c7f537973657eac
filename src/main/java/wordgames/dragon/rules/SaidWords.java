package wordgames.dragon.rules;

import java.util.Locale;
import java.util.regex.Pattern;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Action;

/** Matches the words that a player adds to a verb with those that an action asks for. */
final class SaidWords {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

    private SaidWords() {}

    static boolean fit(Action action, String said, GameState state) {
        return action.phrases().isEmpty()
                || action.phrases().stream().map(state::say).anyMatch(phrase -> contains(said, phrase));
    }

    private static boolean contains(String said, String phrase) {
        return !said.isBlank()
                && (phrase.equals(Action.ANY_WORDS) || spaced(said).contains(spaced(phrase)));
    }

    /** With one space around each word, so that only whole words match. */
    private static String spaced(String text) {
        return GAP.matcher(" " + text.toLowerCase(Locale.ROOT) + " ").replaceAll(" ");
    }
}
