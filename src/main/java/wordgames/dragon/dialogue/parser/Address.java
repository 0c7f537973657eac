package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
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
        return atTheEnd(sentence, scope, grammar).orElse(new Address(Words.NONE, sentence));
    }

    /** "Can I borrow it mr tuke", but not "where is mr tuke". */
    private static Optional<Address> atTheEnd(Words sentence, Scope scope, Grammar grammar) {
        SmallWords small = Vocabulary.shared().smallWords();
        if (!small.begins(WordClass.REQUEST, sentence) && !small.begins(WordClass.QUESTION, sentence)) {
            return Optional.empty();
        }
        return IntStream.range(Math.max(3, sentence.size() - 2), sentence.size())
                .filter(at -> scope.isCalling(sentence.from(at)))
                .limit(1)
                .mapToObj(at -> new Address(sentence.from(at), sentence.upTo(at)))
                .filter(address -> grammar.endsAPhrase(address.words().last()))
                .findFirst();
    }

    boolean isNamed() {
        return !hearer.isEmpty();
    }
}
