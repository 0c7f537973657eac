package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.Words;

/** What follows a verb, cut into its parts, any of which may be empty: knock [on] [the door] [with] [the stick]. */
record Clause(Words lead, Words object, Words preposition, Words second) {

    /** The place of the object in a sentence that begins with these words. */
    Gap objectGap(Words verb) {
        return new Gap(verb.plus(lead), preposition.plus(second));
    }

    /** The place of the second noun in a sentence that begins with these words. */
    Gap secondGap(Words verb) {
        return new Gap(verb.plus(lead).plus(object).plus(preposition), Words.NONE);
    }
}
