package wordgames.dragon.dialogue;

import wordgames.dragon.save.Moment;

/** Hears when one game takes another's place, so that neither is lost, and puts questions about files to the player. */
public interface GameListener {
    /** For a game that nobody keeps and nobody can be asked about. */
    GameListener NONE = new GameListener() {};

    /** Why a game is replaced. */
    enum Cause {
        RESTART,
        RESTORE,
        /** One of the other two is taken back. */
        UNDO
    }

    /** Called while the game that is replaced is still the one in play. */
    default void replacing(Cause cause, Moment next, SaveLog saves) {}

    /** Asks a yes-or-no question. A script is never asked, and always goes ahead. */
    default boolean confirm(String question) {
        return true;
    }
}
