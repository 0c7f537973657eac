package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * A verb and what follows it, with politeness gone and the particle back beside its verb.
 *
 * @param said the verb in the player's words
 */
record Sentence(Verb verb, Words said, Words rest) {

    Words words() {
        return said.plus(rest);
    }
}
