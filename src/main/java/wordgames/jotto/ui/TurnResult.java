package wordgames.jotto.ui;

/** What a line did to the turn. */
enum TurnResult {
    /** The same turn goes on. */
    PENDING,
    /** A guess was made and answered, or an answer taken back. */
    PLAYED,
    /** The player wants the last answer back, which is not this side's to give. */
    UNDO,
    GAVE_UP,
    /** A cheat ended the game without a result. */
    SKIPPED,
    END_OF_INPUT;

    boolean goesOn() {
        return this == PENDING || this == PLAYED;
    }
}
