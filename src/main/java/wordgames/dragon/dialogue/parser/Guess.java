package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;

import wordgames.dragon.dialogue.vocabulary.Words;

/** Words that the player may have meant, and what they would come to. */
record Guess(Words words, Reading reading) {
    /** The reading, with word of the guess. */
    Reading announced() {
        return reading.assuming("taking that as " + quoted(words));
    }
}
