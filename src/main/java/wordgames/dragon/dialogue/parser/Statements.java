package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Tells by its shape a sentence that only states something: "it is very cold", "the rat looks hungry". */
record Statements(SmallWords small, Grammar grammar) {
    boolean isOne(Words words) {
        for (Words rest = words; !rest.isEmpty(); rest = rest.from(grammar.opener(rest))) {
            if (small.leading(WordClass.STATEMENT, rest) > 0) {
                return true;
            } else if (grammar.opener(rest) == 0) {
                return hasASubject(rest);
            }
        }
        return false;
    }

    private boolean hasASubject(Words words) {
        return words.from(1).list().stream().anyMatch(word -> small.has(WordClass.LINKING_VERB, word))
                && small.leading(WordClass.QUESTION, words) == 0
                && grammar.sentences(words).isEmpty();
    }
}
