package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * A sentence with a hole in it. The answer to a question, {@code oops} and a corrected slip all fill a gap, and the
 * whole sentence is then read afresh, so no part of it can be lost on the way.
 */
public record Gap(Words before, Words after) {

    /** The hole that is left when the word at {@code index} is taken out. */
    static Gap at(Words words, int index) {
        return new Gap(words.upTo(index), words.from(index + 1));
    }

    public Words fill(Words filling) {
        return before.plus(filling).plus(after);
    }

    boolean wantsATool() {
        return Command.isWith(before.tail(1));
    }

    /** Whether a tool is named after the hole. */
    boolean hasATool() {
        return Command.isWith(after.upTo(1));
    }
}
