package wordgames.hangman.ui;

import java.util.Optional;
import wordgames.command.Tokens;

/** A guess at one letter, from a to z. */
record Move(char letter) {
    /** Empty unless the input is one letter, in either case, with nothing but spaces around it. */
    static Optional<Move> parse(String input) {
        Tokens tokens = Tokens.of(input);
        // Judged as typed, since the Kelvin sign, for one, has a plain letter as its lower case.
        return tokens.raw().matches("[A-Za-z]")
                ? Optional.of(new Move(tokens.get(0).text().charAt(0)))
                : Optional.empty();
    }
}
