package wordgames.dragon.dialogue.parser;

import java.util.List;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Tells an order from a question or a remark by its shape alone, whether or not its words make sense. */
record Moods(Lexicon lexicon, Scope scope, Grammar grammar) {
    Mood of(Words sentence) {
        SmallWords small = lexicon.small();
        Words rest = Address.of(sentence, scope, grammar).words();
        if (isPutOff(rest)) {
            return Mood.REMARK;
        }
        while (!rest.isEmpty()) {
            int preamble = grammar.preamble(rest);
            if (isUnderWay(rest)) {
                return Mood.ORDER;
            } else if (small.leading(WordClass.STATEMENT, rest)
                            > Math.max(preamble, small.leading(WordClass.QUESTION, rest))
                    || deniesAThing(rest)) {
                return Mood.REMARK;
            } else if (preamble == 0 || beginsWithALongerVerb(rest, preamble)) {
                return ofCore(rest);
            }
            boolean intends = rest.get(preamble - 1).equals("to") && preamble > 2;
            boolean wonders = small.has(WordClass.WHETHER, rest.get(preamble - 1));
            rest = rest.from(preamble);
            if (intends && rest.upTo(1).is("have")) {
                return Mood.ORDER;
            } else if (wonders && rest.upTo(1).is("you") && small.begins(WordClass.STATEMENT, rest)) {
                return Mood.QUESTION; // "I wonder if you have it".
            }
        }
        return Mood.REMARK;
    }

    /** "It is very cold" and "the rat looks hungry", but not a scrap such as "very cold". */
    boolean isStatement(Words words) {
        Words rest = words;
        while (!lexicon.small().begins(WordClass.STATEMENT, rest) && grammar.opener(rest) > 0) {
            rest = rest.from(grammar.opener(rest));
        }
        return of(words) == Mood.REMARK && (lexicon.small().begins(WordClass.STATEMENT, rest) || hasLinkingVerb(rest));
    }

    /** Whether the player tells it as a story, with "I", "let us" or "feeling", rather than as a bare command. */
    boolean isNarrated(Words sentence) {
        return lexicon.small().isAmong(WordClass.SUBJECT, sentence)
                || sentence.list().contains("us")
                || lexicon.stemOfParticiple(sentence.get(0)).isPresent();
    }

    /** Whether the words begin a command that the vocabulary has. */
    boolean isCommand(Words words) {
        if (lexicon.direction(words).isPresent()
                || (words.size() > 1
                        && lexicon.small().has(WordClass.WAY, words.get(0))
                        && scope.named(words).isEmpty())) {
            return true;
        }
        List<Sentence> sentences = grammar.sentences(words);
        if (sentences.isEmpty()
                || !scope.named(words).isEmpty()
                || (sentences.get(0).said().is("i") && words.size() > 1)) {
            return false;
        }
        // In "take the nail and hammer", the hammer is a noun even where there is none.
        return sentences.get(0).verb().deed() != Deed.GESTURE
                || !words.list().stream().allMatch(lexicon::isNoun)
                || words.size() > 1;
    }

    /** "Good evening", "I want the key" and a lone "wait" only begin like openers. */
    private boolean beginsWithALongerVerb(Words words, int preamble) {
        return lexicon.vocabulary().wordingsAtStartOf(words).stream()
                .filter(wording -> !wording.verb().isSmallTalk() && words.indexOf(wording.after()) >= 0)
                .map(wording -> wording.before().size())
                .anyMatch(size -> size > preamble
                        || size == words.size()
                        || (size == preamble
                                && lexicon.small().begins(WordClass.ARTICLE, words.from(size))
                                && size > 1));
    }

    private Mood ofCore(Words core) {
        if (lexicon.small().begins(WordClass.QUESTION, core)) {
            return Mood.QUESTION;
        } else if (hasLinkingVerb(core.upTo(2)) && !lexicon.small().has(WordClass.SUBJECT, core.get(0))) {
            return Mood.REMARK;
        }
        return isOrder(core) || (grammar.sentences(core).isEmpty() && hasTheShapeOfAnOrder(core))
                ? Mood.ORDER
                : Mood.REMARK;
    }

    private boolean isOrder(Words core) {
        return lexicon.beginsWithAWay(core)
                || (lexicon.small().has(WordClass.LIGHT_VERB, core.get(0))
                        && core.from(1).upTo(1).is("a"))
                || lexicon.direction(core).isPresent()
                || (core.size() == 2 && lexicon.isSwitching(core))
                || lexicon.stemOfParticiple(core.get(0))
                        .filter(any -> !hasLinkingVerb(core))
                        .isPresent()
                || grammar.verbOf(core).filter(verb -> !verb.isSmallTalk()).isPresent();
    }

    /** "Frobnicate the egg", "salt the slug", "tkae lamp". */
    private boolean hasTheShapeOfAnOrder(Words core) {
        SmallWords small = lexicon.small();
        String first = core.get(0);
        if (hasLinkingVerb(core)
                || first.matches(".{2,}(ed|ing|[^s]s)")
                || small.has(WordClass.PAST, first)
                || (small.knows(first) && !lexicon.isNoun(first))) {
            return false;
        }
        return (!lexicon.isEnglish(first) && (core.size() == 1 || mayBeAnObject(core.from(1))))
                || small.begins(WordClass.ARTICLE, core.from(1))
                || small.begins(WordClass.PRONOUN, core.from(1))
                || (!lexicon.isNoun(first) && !scope.named(core.from(1)).isEmpty());
    }

    private boolean hasLinkingVerb(Words words) {
        return lexicon.small().isAmong(WordClass.LINKING_VERB, grammar.withoutFillers(words.from(1)));
    }

    /** "I am taking the coal". */
    private boolean isUnderWay(Words words) {
        return (words.upTo(2).is("i am") || words.upTo(2).is("we are"))
                && words.size() > 3
                && lexicon.stemOfParticiple(words.get(2)).isPresent()
                && !words.list().contains("be");
    }

    /** "I will deal with him later", unlike "I will take the book to read later". */
    boolean isPutOff(Words words) {
        boolean isForLater = words.list().contains("for")
                || (words.size() > 5
                        && lexicon.isPurpose(words.tail(3))
                        && !scope.namesIn(words).isEmpty());
        return words.list().contains("i")
                && !lexicon.small().isAmong(WordClass.ASKING, words)
                && lexicon.small().isAmong(WordClass.LATER, words)
                && !isForLater;
    }

    /** "No crank here". */
    private boolean deniesAThing(Words words) {
        return words.upTo(1).is("no")
                && words.size() > 1
                && lexicon.isNoun(words.get(1))
                && scope.namesIn(words.from(2)).isEmpty();
    }

    /** "Lamp", or a slip for it, but not the "ngl" or "im buffed" that may follow a cry. */
    private boolean mayBeAnObject(Words words) {
        return !words.upTo(1).is(Words.COMMA)
                && !lexicon.small().begins(WordClass.STATEMENT, words)
                && lexicon.keywords(words).list().stream()
                        .anyMatch(word -> lexicon.isNoun(word) || !lexicon.isEnglish(word));
    }

    /** "Minding my knees" and "got it" go beside an order, and are no part of it. */
    boolean isIncidental(Words words) {
        String first = words.get(0);
        return (first.endsWith("ing")
                        && !lexicon.knows(first)
                        && lexicon.isEnglish(first)
                        && scope.named(words).isEmpty())
                || lexicon.vocabulary().verb(words).filter(Verb::isInterjection).isPresent();
    }
}
