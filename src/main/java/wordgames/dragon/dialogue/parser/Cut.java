package wordgames.dragon.dialogue.parser;

import wordgames.command.Tokens;
import wordgames.dragon.dialogue.vocabulary.Words;

/** The first sentence of a line, how it ended, and the rest of the line. */
public record Cut(Words sentence, Ending ending, Tokens rest) {
    public enum Ending {
        /** A full stop, a comma or "then", as between commands. */
        PLAIN,
        /** An exclamation mark, or nothing at all. */
        ABRUPT,
        ASKED
    }
}
