package wordgames.dragon.dialogue.parser;

import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Tells by its shape a sentence that orders nothing. */
record Statements(Lexicon lexicon, Grammar grammar) {
    /** A clause, or an exclamation such as "oh, the poor cat". */
    boolean isOne(Words words) {
        Words core = grammar.core(words);
        return isClause(words) || (lexicon.small().leading(WordClass.ARTICLE, core) > 0 && hasNoVerb(core));
    }

    /** "It is very cold", "the rat looks hungry". */
    boolean isClause(Words words) {
        for (Words rest = words; !rest.isEmpty(); rest = rest.from(grammar.opener(rest))) {
            if (lexicon.small().leading(WordClass.STATEMENT, rest) > 0) {
                return true;
            } else if (grammar.opener(rest) == 0) {
                return hasNoVerb(rest)
                        && rest.from(1).list().stream()
                                .anyMatch(word -> lexicon.small().has(WordClass.LINKING_VERB, word));
            }
        }
        return false;
    }

    /** Real words, as in "official business", but not with an object, as in "salt the slug". */
    boolean isFragment(Words words) {
        Words core = grammar.core(words);
        return core.size() > 1
                && hasNoVerb(core)
                && lexicon.small().leading(WordClass.ARTICLE, core.from(1)) == 0
                && core.without(Words.COMMA::equals).list().stream().allMatch(lexicon::isEnglish);
    }

    private boolean hasNoVerb(Words words) {
        return lexicon.small().leading(WordClass.QUESTION, words) == 0
                && grammar.sentences(words).isEmpty();
    }
}
