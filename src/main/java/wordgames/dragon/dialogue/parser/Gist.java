package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.EverydayEnglish;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * Finds the command in a sentence that is too chatty to parse whole: "I suppose I had better take the lamp, just in
 * case". Around each verb it tries shorter and shorter sentences on the strict parser, so it has no meanings of its own.
 */
final class Gist {
    private static final int MOST_VERBS = 4;

    private final Lexicon lexicon;
    private final SmallWords small;
    private final Scope scope;
    private final Interpreter interpreter;

    Gist(Lexicon lexicon, Scope scope, Interpreter interpreter) {
        this.lexicon = lexicon;
        this.small = lexicon.small();
        this.scope = scope;
        this.interpreter = interpreter;
    }

    /** The likeliest command among the words. One that the game can act on beats one that it must refuse. */
    Optional<Guess> of(Words sentence) {
        List<Split> splits = IntStream.range(0, sentence.size())
                .mapToObj(at -> verbAt(sentence, at))
                .flatMap(Optional::stream)
                .limit(MOST_VERBS)
                .toList();
        return splits.stream()
                .filter(split -> splits.stream().noneMatch(main -> isWhyOf(main, split)))
                .sorted(Comparator.comparing(this::isWeak))
                .flatMap(this::candidates)
                .distinct()
                .map(words -> new Guess(words, interpreter.read(words)))
                .filter(guess ->
                        guess.reading().isSettled() && !(guess.reading().intent() instanceof Intent.Order))
                .filter(guess -> !assumesAnother(guess, sentence) && !asksWhatWasSaid(guess, sentence))
                .min(Comparator.comparingInt(guess -> rank(guess.reading())));
    }

    /** "Search the room for keys" can be obeyed though there are no keys in sight. */
    boolean hasAfterthought(Words sentence) {
        Words rest = interpreter.grammar().core(sentence).from(2);
        return clauseEnd(rest) < rest.size();
    }

    private boolean isWeak(Split split) {
        return small.is(WordClass.WEAK_VERB, split.verb());
    }

    /** In "look at the clock to find out why it stopped", only the looking is asked for. */
    private boolean isWhyOf(Split main, Split other) {
        int end = clauseEnd(main.after());
        return !isWeak(main)
                && main.after().upTo(end).list().stream().anyMatch(this::endsPhrase)
                && other.before().size() >= main.before().size() + main.verb().size() + end;
    }

    /** A guess that drops a name has no business asking for one, or assuming one. */
    private boolean asksWhatWasSaid(Guess guess, Words sentence) {
        return (guess.reading().isQuestion()
                        || !guess.reading().assumed().isEmpty()
                        || guess.reading().intent() instanceof Intent.Needless)
                && scope.namesIn(guess.words()).size() < scope.namesIn(sentence).size();
    }

    /** "Offer the rat my bun" is no gift to whoever else is here. */
    private boolean assumesAnother(Guess guess, Words sentence) {
        return !guess.reading().assumed().isEmpty()
                && sentence.list().stream().anyMatch(word -> lexicon.isCreature(word) && !scope.isNameWord(word));
    }

    /** The lower, the more the reading has to show for itself. */
    private static int rank(Reading reading) {
        if (reading.succeeds()
                || (reading.intent() instanceof Intent.Gesture
                        && !reading.about().isEmpty())) {
            return 0;
        }
        return reading.fits() ? 1 : reading.about().isEmpty() ? 3 : 2;
    }

    /** A sentence cut at one of its verbs. */
    private record Split(Words before, Words verb, Words after) {}

    private Optional<Split> verbAt(Words sentence, int at) {
        Words before = sentence.upTo(at);
        String word = sentence.get(at);
        boolean isNoun = scope.isNameWord(word)
                && at > 0
                && (at == sentence.size() - 1
                        || small.has(WordClass.ARTICLE, before.last())
                        || !scope.named(before.from(at - 1).plus(word)).isEmpty());
        if (isForbidden(before) || isNoun || isComplement(before, word) || word.equals("back") || isPointer(word)) {
            return Optional.empty();
        }
        // "Opened" orders nothing, and "begin" is no "beggin".
        boolean standsAsItIs = word.endsWith("ed") || (word.endsWith("in") && EverydayEnglish.has(word));
        List<String> stems = standsAsItIs ? List.of(word) : Inflection.stems(word);
        return stems.stream()
                .map(stem -> Words.of(stem).plus(sentence.from(at + 1)))
                .flatMap(words -> lexicon.vocabulary().wordingsAtStartOf(words).stream()
                        .filter(wording -> wording.after().isEmpty()
                                && wording.verb().actsOnTheWorld()
                                && !wording.verb().name().equals("left")
                                && interpreter.grammar().opener(words)
                                        <= wording.before().size())
                        .map(wording -> new Split(
                                before,
                                verbFor(wording, words),
                                words.from(wording.before().size()))))
                .findFirst();
    }

    /** "He is faint", "in exchange", "pay him a visit": no verb, though it could be one elsewhere. */
    private boolean isComplement(Words before, String word) {
        return !before.isEmpty()
                && (!word.endsWith("ing") || lexicon.small().has(WordClass.ARTICLE, before.last()))
                && (small.has(WordClass.NAMING, before.last())
                        || (before.size() > 1
                                && small.has(WordClass.ADJECTIVE, before.last())
                                && small.has(WordClass.ARTICLE, before.get(before.size() - 2))));
    }

    /** Nothing is done that follows "not" or "without". */
    private boolean isForbidden(Words before) {
        return interpreter.grammar().withoutFillers(before).list().stream()
                .anyMatch(word -> small.has(WordClass.NEGATION, word));
    }

    private Stream<Words> candidates(Split split) {
        Words verb = split.verb();
        Words clause = Grammar.withoutOuterCommas(split.after().upTo(clauseEnd(split.after())));
        Words earlier = lastName(split.before());
        if (earlier.isEmpty()) {
            earlier = interpreter
                    .grammar()
                    .core(split.before())
                    .without(word -> !isPointer(word))
                    .upTo(1);
        }
        List<Words> rests = new ArrayList<>();

        beginnings(clause).forEach(rests::add);
        if (!hidesAbsentee(clause) && !mayHideAnException(clause)) {
            pruned(clause).forEach(rests::add);
        }
        if (!earlier.isEmpty()) {
            // "Give the gate a tap with the mallet."
            rests.add(earlier.plus(clause));
        }
        boolean standsAlone = clause.size() == 1
                && lexicon.vocabulary()
                        .verb(verb)
                        .filter(gesture -> gesture.deed() == Deed.GESTURE && gesture.hasWordsAlone())
                        .isPresent()
                && clause.list().stream().allMatch(word -> lexicon.isEnglish(word) && !lexicon.isContentNoun(word));
        if (clause.isEmpty() || standsAlone) {
            rests.add(Words.NONE); // "Wave goodbye".
        }
        return rests.stream().map(verb::plus);
    }

    /** Where a reason, a purpose or a manner begins: "until it dies", "to see the mayor", "looking for rats". */
    private int clauseEnd(Words words) {
        return IntStream.range(0, words.size())
                .filter(at -> small.beginsAnAfterthought(words.from(at))
                        || lexicon.isPurpose(words.from(at))
                        || (at > 0 && lexicon.stemOfParticiple(words.get(at)).isPresent()))
                .findFirst()
                .orElse(words.size());
    }

    /** The clause, then without its last word, and so on; but never cut inside a name or before its tool. */
    private Stream<Words> beginnings(Words clause) {
        return IntStream.iterate(clause.size(), end -> end > 0, end -> end - 1)
                .filter(end ->
                        end == clause.size() || (endsPhrase(clause.get(end - 1)) && isDispensable(clause.from(end))))
                .mapToObj(clause::upTo);
    }

    private boolean endsPhrase(String word) {
        return lexicon.isContentNoun(word)
                || isPointer(word)
                || (lexicon.direction(Words.of(word)).isPresent() && !word.equals("in"));
    }

    private boolean isDispensable(Words tail) {
        return !Command.isWith(tail.upTo(1))
                && !lexicon.isContentNoun(scope.bare(tail).get(0))
                && lastName(tail).isEmpty()
                && !awaitsSecondNoun(Words.of("it").plus(tail));
    }

    /** The clause without the words that mean nothing here; as a list; and down to its first or its last name. */
    private Stream<Words> pruned(Words clause) {
        Words kept = essentials(clause);
        List<Words> names = scope.namesIn(clause);
        boolean hasTool = clause.list().stream().anyMatch(word -> Command.isWith(Words.of(word)));
        if (names.isEmpty()) {
            return !hasTool && kept.list().stream().anyMatch(this::isPointer) ? Stream.of(kept) : Stream.empty();
        }
        if (clause.size() > 2
                && isPointer(clause.last())
                && Command.isWith(clause.from(clause.size() - 2).upTo(1))) {
            return names.stream()
                    .map(name -> name.plus(clause.from(clause.size() - 2))); // "Knock the ice off the gate with it".
        }
        Words tool = hasTool ? Words.of("with").plus(names.get(names.size() - 1)) : Words.NONE;
        Words list = names.stream()
                .reduce((some, more) -> some.plus("and").plus(more))
                .orElseThrow();
        boolean isPlainList = names.stream().mapToInt(Words::size).sum() == clause.size();
        return Stream.of(isPlainList ? list : kept, names.get(0).plus(tool))
                .filter(words -> !words.isEmpty())
                .filter(words -> !hasTool || names.size() > 1 || isPointer(words.get(0)))
                .filter(words -> hasTool || !awaitsSecondNoun(clause));
    }

    /** In "put the egg in the blorp", the unknown word is the point of the sentence. */
    private boolean awaitsSecondNoun(Words clause) {
        return IntStream.range(1, clause.size())
                .anyMatch(at -> small.has(WordClass.PREPOSITION, clause.get(at))
                        && clause.from(at + 1).list().stream().anyMatch(word -> !lexicon.isEnglish(word))
                        && lastName(clause.from(at)).isEmpty());
    }

    private Words essentials(Words words) {
        Words kept = words.without(word -> (!scope.isNameWord(word) || small.has(WordClass.ARTICLE, word))
                && !isPointer(word)
                && !small.has(WordClass.PREPOSITION, word)
                && !Chain.isJoint(word));
        while (!kept.isEmpty() && (small.has(WordClass.PREPOSITION, kept.last()) || Chain.isJoint(kept.last()))) {
            kept = kept.upTo(kept.size() - 1);
        }
        return kept;
    }

    private boolean isPointer(String word) {
        return small.has(WordClass.POINTER, word);
    }

    /** In "get the lamp off the table", with no lamp here, the table must not become the object. */
    private boolean hidesAbsentee(Words clause) {
        Words object = clause.upTo(IntStream.range(1, clause.size())
                .filter(at -> small.has(WordClass.PREPOSITION, clause.get(at)))
                .findFirst()
                .orElse(clause.size()));
        return lastName(object).isEmpty()
                && object.list().stream().noneMatch(this::isPointer)
                && object.list().stream().anyMatch(word -> lexicon.isContentNoun(word) || !lexicon.isEnglish(word));
    }

    /** The last thing in sight that the words mention. */
    private Words lastName(Words words) {
        List<Words> names = scope.namesIn(words);
        return names.isEmpty() ? Words.NONE : names.get(names.size() - 1);
    }

    /** "Check the box for a key" is a search, though "check the box" is only a look. */
    private Words verbFor(Wording wording, Words words) {
        return lexicon.vocabulary().wordingsAtStartOf(words).stream()
                .filter(longer -> longer.verb().looks()
                        && longer.before().equals(wording.before())
                        && longer.after().is("for")
                        && words.indexOf(longer.after()) > 1)
                .findFirst()
                .map(longer -> Words.of(longer.verb().name()))
                .orElse(wording.before());
    }

    /** To drop the word between "everything" and "the egg" might be to do just the opposite of what was asked. */
    private boolean mayHideAnException(Words clause) {
        Words rest = small.skip(WordClass.ALL, clause);
        return rest.size() < clause.size()
                && !lastName(rest).isEmpty()
                && !small.isGrammar(rest.get(0))
                && !scope.isNameWord(rest.get(0));
    }
}
