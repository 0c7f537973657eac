package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.vocabulary.WordClass.OPENER;
import static wordgames.dragon.dialogue.vocabulary.WordClass.PREPOSITION;

import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * Writes out contractions, texting and drawls, before the grammar looks for a sentence among them.
 *
 * @param meaningful says which words matter to the world just now
 */
record ShortForms(Vocabulary vocabulary, SmallWords small, Predicate<String> meaningful) {
    /** With every "what's" and the like written out, unless the world uses it here, in a name or a password. */
    Words spelledOut(Words words) {
        Words written = Words.NONE;
        for (int at = 0; at < words.size(); at++) {
            Words word = words.from(at).upTo(1);
            Words full = inFull(word, words.from(at + 1), at);
            written = written.plus(full.equals(word) || meaningful.test(word.get(0)) ? word : full);
        }
        return written;
    }

    /** "Its", "ill" and "u" are also words in their own right. */
    private Words inFull(Words word, Words next, int at) {
        if (word.is("its")
                && Stream.of(WordClass.ADJECTIVE, WordClass.ARTICLE, PREPOSITION)
                        .anyMatch(kind -> small.begins(kind, next))) {
            return Words.of("it is");
        } else if (word.is("were")
                && (next.upTo(1).is("is")
                        || next.upTo(1).is("do")
                        || next.upTo(1).is("are"))) {
            return Words.of("where");
        } else if (small.is(WordClass.TEXTING, word)) {
            boolean isAWay = word.is("u")
                    && (next.isEmpty()
                            ? at < 2
                            : next.get(0).length() < 2 || next.get(0).equals("then"));
            return isAWay || (at == 0 && next.isEmpty())
                    ? word
                    : small.longForm(word.get(0)).orElse(word);
        }
        return word.is("ill") && at > 1 && vocabulary.wordingsAtStartOf(next).isEmpty()
                ? word
                : small.spelledOut(at == 0 && !next.isEmpty() ? undrawled(word) : word);
    }

    /** "Sooo", "hiii". */
    private Words undrawled(Words word) {
        return Inflection.undrawled(word.get(0)).stream()
                .map(Words::of)
                .filter(plain -> !small.is(WordClass.SUBJECT, plain)
                        && (small.is(OPENER, plain)
                                || vocabulary
                                        .verb(plain)
                                        .filter(verb -> verb.isCourtesy() || verb.isInterjection())
                                        .isPresent()))
                .findFirst()
                .orElse(word);
    }
}
