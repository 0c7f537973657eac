package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * A sentence apart from the name of whoever it is said to.
 *
 * @param hearer empty if nobody is named
 */
record Address(Words hearer, Words words) {
    /** "Here is your coal, Mrs Oddy", "well, rat, here you are", "mr tuke where is it". */
    static Address of(Words sentence, Scope scope, Grammar grammar) {
        Words words = sentence;
        int comma = words.list().lastIndexOf(Words.COMMA);
        while (comma > 1 && grammar.withoutFillers(words.from(comma + 1)).isEmpty()) {
            words = words.upTo(comma);
            comma = words.list().lastIndexOf(Words.COMMA);
        }
        if (comma > 1 && scope.namesCreature(words.from(comma + 1))) {
            return new Address(words.from(comma + 1), words.upTo(comma));
        }
        Words rest = sentence;
        while (grammar.preamble(rest) > 0 && !scope.isNameWord(rest.get(0))) {
            rest = rest.from(grammar.preamble(rest));
        }
        for (int end = Math.min(rest.size() - 1, Scope.LONGEST_NAME); end > 0; end--) {
            if (grammar.beginsASpeech(rest.from(end)) && scope.isCalling(rest.upTo(end))) {
                return new Address(rest.upTo(end), grammar.spelledOut(Grammar.withoutOuterCommas(rest.from(end))));
            }
        }
        return new Address(Words.NONE, sentence);
    }

    boolean isNamed() {
        return !hearer.isEmpty();
    }
}
