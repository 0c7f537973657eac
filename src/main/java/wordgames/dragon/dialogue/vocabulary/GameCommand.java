package wordgames.dragon.dialogue.vocabulary;

import java.util.EnumSet;

/** A command about the game rather than in it, which takes no turn. Each names an entry of {@code commands.txt}. */
public enum GameCommand {
    HELP,
    VERBS,
    SUGGEST,
    GOAL,
    HINT,
    WINNABLE,
    SCORE,
    HEALTH,
    EXITS,
    MAP,
    FIND,
    RECALL,
    UNDO,
    AGAIN,
    OOPS,
    RESTART,
    SAVE,
    RESTORE,
    TRANSCRIPT,
    UNSCRIPT,
    QUIT,
    BRIEF,
    VERBOSE,
    TELEPORT,
    SUMMON,
    RELOAD;

    /** Whether the rest of the line is a file's name, to be taken as typed. */
    public boolean takesFile() {
        return this == SAVE || this == RESTORE || this == TRANSCRIPT;
    }

    /** Whether anything may follow it. */
    public boolean takesWords() {
        return takesFile()
                || debugs()
                || EnumSet.of(FIND, RECALL, MAP, UNDO, OOPS, HELP, HINT).contains(this);
    }

    /** Whether it only tells the player something, so that "check" or "show" may stand before it. */
    public boolean informs() {
        return EnumSet.range(HELP, MAP).contains(this);
    }

    /** Whether it is for authors, and works only under {@code --debug}. */
    boolean debugs() {
        return this == TELEPORT || this == SUMMON || this == RELOAD;
    }
}
