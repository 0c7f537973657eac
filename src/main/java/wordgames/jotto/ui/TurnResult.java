package wordgames.jotto.ui;

/** How one side's turn ended. */
enum TurnResult {
    /** A guess was made and answered. */
    PLAYED,
    GAVE_UP,
    /** A cheat ended the game without a result. */
    SKIPPED,
    END_OF_INPUT;

    /** Whether a game whose last step this was counts as won or lost. */
    boolean hasResult() {
        return this == PLAYED || this == GAVE_UP;
    }
}
