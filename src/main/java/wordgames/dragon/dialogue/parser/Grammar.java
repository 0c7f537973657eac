package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.vocabulary.WordClass.FILLER;
import static wordgames.dragon.dialogue.vocabulary.WordClass.OPENER;
import static wordgames.dragon.dialogue.vocabulary.WordClass.PREPOSITION;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * The shape of a sentence, with fillers allowed anywhere:
 *
 * <pre>
 * sentence = opener* verb clause
 * clause   = [preposition] [object] [particle] [preposition second]
 * </pre>
 *
 * English is ambiguous ("put out the fire", "the man in black"), so the grammar offers every reading, likeliest first,
 * and the things in sight settle which is meant.
 */
final class Grammar {
    private static final int SHORTEST_ADVERB = 6;

    private final Vocabulary vocabulary;
    private final SmallWords small;
    private final Predicate<String> meaningful;

    /** @param meaningful says which words matter to the world just now, and so are never dropped as fillers */
    Grammar(Vocabulary vocabulary, Predicate<String> meaningful) {
        this.vocabulary = vocabulary;
        this.small = vocabulary.smallWords();
        this.meaningful = meaningful;
    }

    /** The readings of these words. The verb that leaves least unexplained comes first. */
    List<Sentence> sentences(Words words) {
        List<Sentence> readings = new ArrayList<>(afterOpeners(words));
        afterOpeners(withoutFillers(words)).stream()
                .filter(sentence -> sentence.verb().deed() != Deed.SAY || readings.isEmpty())
                .toList()
                .forEach(readings::add);
        return readings.stream()
                .distinct()
                .sorted(Comparator.comparingInt(sentence -> sentence.rest().size()))
                .toList();
    }

    /** The verb of the likeliest reading. */
    Optional<Verb> verbOf(Words words) {
        return sentences(words).stream().findFirst().map(Sentence::verb);
    }

    boolean isWalk(Words words) {
        return verbOf(words).filter(Verb::isMotion).isPresent();
    }

    private List<Sentence> afterOpeners(Words words) {
        List<Sentence> readings = new ArrayList<>();
        for (Wording wording : vocabulary.wordingsAtStartOf(words)) {
            sentence(wording, words.from(wording.before().size())).ifPresent(readings::add);
        }
        int opener = opener(words);
        // "You have the key" only says so.
        boolean states =
                opener == 1 && words.from(1).upTo(2).is("have the") && small.begins(WordClass.STATEMENT, words);
        if (opener > 0 && !states) {
            boolean hasComma = words.from(opener).upTo(1).is(Words.COMMA);
            readings.removeIf(sentence -> isOnlyAnInterjection(sentence, hasComma));
            readings.addAll(afterOpeners(words.from(opener)));
        }
        return readings;
    }

    /** "Wait what happened" passes no time, and "right, take the lamp" is no turn to the right. */
    private boolean isOnlyAnInterjection(Sentence sentence, boolean hasComma) {
        if (sentence.verb().isInterjection()) {
            return !core(withoutFillers(sentence.rest())).isEmpty();
        } else if (sentence.verb().deed() != Deed.WAIT
                && !sentence.verb().name().equals("left")) {
            return false;
        }
        Words rest = withoutFillers(sentence.rest());
        boolean goesOn = hasComma
                || (small.isAmong(WordClass.LINKING_VERB, rest) && !small.begins(WordClass.CONJUNCTION, rest))
                || Stream.of(WordClass.QUESTION, WordClass.STATEMENT, WordClass.SUBJECT)
                        .anyMatch(start -> small.begins(start, spelledOut(rest)))
                || (small.begins(WordClass.ARTICLE, rest)
                        && (meaningful.test(rest.last())
                                || rest.from(1).upTo(1).list().stream().anyMatch(meaningful)))
                || !vocabulary.wordingsAtStartOf(rest).isEmpty();
        return !rest.isEmpty() && goesOn;
    }

    private Optional<Sentence> sentence(Wording wording, Words rest) {
        if (wording.after().isEmpty()) {
            return Optional.of(new Sentence(wording.verb(), wording.phrase(), withoutOuterCommas(rest)));
        }
        int at = rest.indexOf(wording.after());
        Words beyond = rest.from(at + wording.after().size());
        Words last = small.is(PREPOSITION, wording.after())
                ? wording.after()
                : wording.after().from(wording.after().size() - 1);
        if (at > 0 && !beyond.isEmpty() && small.is(PREPOSITION, last) && !small.is(WordClass.PARTICLE, last)) {
            // In "load the coal into the basket", the preposition also begins the second noun.
            return Optional.of(new Sentence(
                    wording.verb(), wording.before(), rest.upTo(at).plus(last).plus(beyond)));
        } else if (at < 1 || !(beyond.isEmpty() || small.begins(PREPOSITION, beyond))) {
            return Optional.empty();
        } else if (beyond.isEmpty() && last.is("to")) {
            return Optional.empty(); // "Take the lamp to" is "too" misspelt, and no gift.
        }
        boolean rejoins = vocabulary.verb(wording.phrase()).equals(Optional.of(wording.verb()));
        Words said = rejoins ? wording.phrase() : Words.of(wording.verb().name());
        return Optional.of(new Sentence(wording.verb(), said, rest.upTo(at).plus(beyond)));
    }

    /** The ways to cut what follows a verb: as a single name, at each preposition, and as in "give the dog a bone". */
    List<Clause> clauses(Sentence sentence) {
        Words rest = sentence.rest();
        Words object = small.skip(PREPOSITION, rest);
        List<Clause> clauses = new ArrayList<>(cuts(Words.NONE, rest));
        if (object.size() < rest.size()) {
            clauses.addAll(1, cuts(rest.upTo(rest.size() - object.size()), object));
        }
        if (sentence.verb().deed() == Deed.GIVE || sentence.verb().kin().contains("give")) {
            for (int at = 1; at < object.size(); at++) {
                clauses.add(new Clause(Words.NONE, object.from(at), Words.of("to"), object.upTo(at)));
            }
        }
        return clauses;
    }

    /** The cut at the first preposition: the one to complain of when none makes sense. */
    Clause plainestClause(Sentence sentence) {
        Words rest = sentence.rest();
        Words object = small.skip(PREPOSITION, rest);
        List<Clause> cuts = cuts(rest.upTo(rest.size() - object.size()), object);
        return cuts.get(Math.min(1, cuts.size() - 1));
    }

    boolean hasInnerPreposition(Words words) {
        return cuts(Words.NONE, words).size() > 1;
    }

    private List<Clause> cuts(Words lead, Words words) {
        List<Clause> cuts = new ArrayList<>(List.of(new Clause(lead, words, Words.NONE, Words.NONE)));
        for (int at = 1; at < words.size(); at++) {
            Words tail = words.from(at);
            Words second = small.skip(PREPOSITION, tail);
            if (second.size() < tail.size() && !Chain.isJoint(words.get(at - 1))) {
                cuts.add(new Clause(lead, words.upTo(at), tail.upTo(tail.size() - second.size()), second));
            }
        }
        return cuts;
    }

    /** The heart of a sentence: "north" of "please, just north now". */
    Words core(Words words) {
        Words core = withoutFillers(words);
        for (int opener = opener(core); opener > 0; opener = opener(core)) {
            core = core.from(opener);
        }
        return core;
    }

    /** How many words at the front are only a way of beginning, such as "I want to". */
    int opener(Words words) {
        if (words.upTo(1).is(Words.COMMA)) {
            return 1;
        }
        return Math.max(
                Math.max(small.leading(OPENER, words), interjection(words)),
                Math.max(intention(words), proposal(words)));
    }

    /** "Yum", "good grief". */
    private int interjection(Words words) {
        return vocabulary.wordingsAtStartOf(words).stream()
                .filter(wording -> wording.verb().isInterjection()
                        && !meaningful.test(wording.before().last()))
                .mapToInt(wording -> wording.before().size())
                .max()
                .orElse(0);
    }

    /** The length of a run such as "I think I should still like to", if a verb follows it. */
    private int intention(Words words) {
        int at = small.leading(WordClass.SUBJECT, words);
        int longest = 0;
        for (int step = at; step > 0 && at < words.size(); at += step) {
            Words rest = words.from(at);
            longest = vocabulary.wordingsAtStartOf(rest).stream()
                            .anyMatch(wording -> wording.verb().deed() != Deed.NONE)
                    ? at
                    : longest;
            step = Math.max(small.leading(WordClass.HELPER, rest), small.leading(WordClass.SUBJECT, rest));
            step = step == 0 ? filler(rest) : step;
        }
        return longest;
    }

    /** The length of a run such as "it would be only proper to", if a verb follows it. */
    private int proposal(Words words) {
        int start = small.leading(WordClass.PROPOSING, words);
        int end = start == 0
                ? 0
                : words.upTo(start + Scope.LONGEST_NAME + 1).list().indexOf("to") + 1;
        return end > start
                        && small.isAmong(WordClass.APPROVING, words.upTo(end))
                        && !small.isAmong(WordClass.NEGATION, words.upTo(end))
                        && !vocabulary.wordingsAtStartOf(words.from(end)).isEmpty()
                ? end
                : 0;
    }

    /** The length of the opener or the filler with which the words begin. */
    int preamble(Words words) {
        return words.isEmpty() ? 0 : Math.max(opener(words), filler(words));
    }

    /** Whether a name before these words would be calling someone, rather than speaking of them. */
    boolean beginsASpeech(Words words) {
        Words spelled = spelledOut(words);
        return words.upTo(1).is(Words.COMMA)
                || small.begins(WordClass.SUBJECT, spelled)
                || small.begins(WordClass.REQUEST, small.withoutPadding(spelled))
                || (small.begins(WordClass.QUESTION, spelled) && !small.begins(WordClass.LINKING_VERB, spelled))
                || (words.size() > 2
                        && !meaningful.test(words.get(0))
                        && vocabulary.wordingsAtStartOf(words).stream()
                                .anyMatch(wording -> wording.verb().deed() == Deed.GIVE));
    }

    /** Whether a sentence could well stop at this word, as it could at "it", "please" or "key". */
    boolean endsAPhrase(String word) {
        return small.has(WordClass.POINTER, word) || small.has(FILLER, word) || small.has(WordClass.NOUN, word);
    }

    Words spelledOut(Words words) {
        return new ShortForms(vocabulary, small, meaningful).spelledOut(words);
    }

    Words withoutFillers(Words words) {
        List<String> kept = new ArrayList<>();
        int at = 0;
        while (at < words.size()) {
            int filler = filler(words.from(at));
            if (filler == 0) {
                kept.add(words.get(at));
            }
            at += Math.max(1, filler);
        }
        return withoutOuterCommas(new Words(kept));
    }

    private int filler(Words words) {
        String first = words.get(0);
        int length = first.endsWith("ly") && first.length() >= SHORTEST_ADVERB ? 1 : small.leading(FILLER, words);
        boolean isAnAmount = small.leading(WordClass.ARTICLE, words) > length; // "A little of it".
        // Though any exit may be called "way", "all the way" names none.
        boolean isAName = length > 0
                && meaningful.test(words.get(length - 1))
                && !small.namesFor("portal").contains(words.get(length - 1));
        return isAnAmount || isAName ? 0 : length;
    }

    static Words withoutOuterCommas(Words words) {
        if (!words.isEmpty() && words.get(0).equals(Words.COMMA)) {
            return withoutOuterCommas(words.from(1));
        }
        if (!words.isEmpty() && words.last().equals(Words.COMMA)) {
            return withoutOuterCommas(words.upTo(words.size() - 1));
        }
        return words;
    }
}
