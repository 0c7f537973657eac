package wordgames.jotto.ui;

import java.util.OptionalInt;

/** One party's hunt for the other's word. Both are played at the same prompt, a line at a time. */
sealed interface Side permits PlayerSide, ComputerSide {
    /** The turn that is about to be played; empty if something other than a guess is due. */
    OptionalInt turnNumber();

    String prompt();

    TurnResult hear(String line);
}
