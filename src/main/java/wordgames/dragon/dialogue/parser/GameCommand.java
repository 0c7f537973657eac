package wordgames.dragon.dialogue.parser;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;

/** A command about the game rather than in it, which takes no turn. The table writes {@code /full-score}. */
public enum GameCommand {
    HELP,
    VERBS,
    SUGGEST,
    GOAL,
    HINT,
    WINNABLE,
    SCORE,
    FULL_SCORE,
    AMUSING,
    HEALTH,
    EXITS,
    MAP,
    WHOLE_MAP,
    FIND,
    RECALL,
    /** The way to a place that the player has not yet found. */
    DIRECTIONS,
    BRIEF,
    VERBOSE,
    UNDO,
    RESTART,
    SAVE,
    RESTORE,
    TRANSCRIPT,
    UNSCRIPT,
    QUIT,
    TELEPORT,
    SUMMON,
    RELOAD,
    FLAGS,
    SET,
    PARSE;

    static Optional<GameCommand> of(String meaning) {
        return meaning.startsWith("/")
                ? Optional.of(
                        valueOf(meaning.substring(1).toUpperCase(Locale.ROOT).replace('-', '_')))
                : Optional.empty();
    }

    /** Whether it does no more than tell the player something. */
    boolean onlyInforms() {
        return EnumSet.range(HELP, VERBOSE).contains(this);
    }

    /** Whether a grammar line's meaning is a command that exists only under {@code --debug}. */
    static boolean isForAuthors(String meaning) {
        return of(meaning).filter(EnumSet.range(TELEPORT, PARSE)::contains).isPresent();
    }
}
