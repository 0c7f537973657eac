package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Monster;

/** Puts slang, and other people's names for things, into the game's own words. */
final class Rewording {
    private final Lexicon lexicon;
    private final Nicknames nicknames;
    private final Scope scope;
    private final Grammar grammar;

    Rewording(Lexicon lexicon, Scene scene, Scope scope, Grammar grammar) {
        this.nicknames = new Nicknames(lexicon, scene);
        this.grammar = grammar;
        this.lexicon = lexicon;
        this.scope = scope;
    }

    Words of(Words typed) {
        Words sentence = inThePresent(withoutRelative(withNicknames(withCompounds(typed))));
        Words reworded = Words.NONE;
        for (int at = 0; at < sentence.size(); at++) {
            String word = sentence.get(at);
            if (isIdleAdjective(sentence, at) || isVagueNoun(sentence, at) || (at > 1 && isWhoop(word))) {
                continue;
            }
            // At the end, "n" and "w" are directions and "2" picks one of several things.
            boolean isInner = at < sentence.size() - 1 || (word.equals("u") && at > 1);
            boolean endsARoomName = at > 0
                    && !lexicon.small().isGrammar(sentence.get(at - 1))
                    && !scope.rooms(sentence.from(at - 1).upTo(2), room -> true).isEmpty();
            reworded = reworded.plus(
                    scope.isNameWord(word)
                                    || endsARoomName
                                    || (isInner && isDescribing(sentence.from(at)))
                                    || (word.length() == 1 && !isInner)
                            ? new Words(List.of(word))
                            : of(word));
        }
        return withPlainVerb(reworded);
    }

    /** "The horse thing". */
    private boolean isVagueNoun(Words sentence, int at) {
        return at > 0
                && lexicon.small().has(WordClass.VAGUE, sentence.get(at))
                && scope.isNameWord(sentence.get(at - 1));
    }

    /** "My yucky sandwich" can only be the one that is carried, and "give the queen her crown" has no other "her". */
    private boolean isIdleAdjective(Words sentence, int at) {
        return at > 0
                && (sentence.get(at).equals("her")
                        ? lexicon.isCreature(sentence.get(at - 1))
                        : sentence.get(at - 1).equals("my") && !lexicon.knows(sentence.get(at)))
                && scope.isCarried(sentence.from(at + 1).upTo(1));
    }

    /** "Going up" is "go up", "take a close look at it" is "look at it", and "pour myself some tea" is for nobody else. */
    private Words withPlainVerb(Words sentence) {
        Words core = grammar.core(sentence);
        boolean isCarriedVerb = core.size() > 1
                && (core.upTo(1).is("am")
                        || (lexicon.small().has(WordClass.WEAK_VERB, core.get(0))
                                && lexicon.verbIn(core.get(1)).isPresent()
                                && scope.named(core.from(1).upTo(2)).isEmpty()));
        Words words = isCarriedVerb ? core.from(1) : core;
        if (words.size() < 2) {
            return sentence;
        }
        Optional<String> stem = isCarriedVerb ? lexicon.verbIn(words.get(0)) : lexicon.stemOfParticiple(words.get(0));
        if (stem.isPresent()) {
            return Words.of(stem.get()).plus(words.from(1));
        } else if (words.get(0).equals("have")
                && sentence.indexOf(Words.of("to have")) >= 0
                && !words.get(1).equals("a")) {
            return Words.of("take").plus(words.from(1));
        } else if ((words.get(1).equals("myself") || words.upTo(2).is("read me"))
                && (lexicon.small().begins(WordClass.ARTICLE, words.from(2))
                        || lexicon.small().begins(WordClass.CONTENTS, words.from(2)))) {
            return words.upTo(1).plus(words.from(2));
        }
        return withoutLightVerb(words).or(() -> withToolLast(words)).orElse(sentence);
    }

    /** "Have a quick read", "give the gate a good firm tap with it". */
    private Optional<Words> withoutLightVerb(Words words) {
        int article = lexicon.small().list(WordClass.ONE_GO).stream()
                .mapToInt(words.list()::lastIndexOf)
                .max()
                .orElseThrow();
        if (article < 1 || !lexicon.small().has(WordClass.LIGHT_VERB, words.get(0))) {
            return Optional.empty();
        }
        return IntStream.range(article + 1, Math.min(words.size(), article + Scope.LONGEST_NAME))
                .filter(at -> at == words.size() - 1 || lexicon.small().isGrammar(words.get(at + 1)))
                .limit(1)
                .filter(at -> (article > 1 || !lexicon.isNoun(words.get(at)))
                        && !scope.isNameWord(words.get(at))
                        && lexicon.vocabulary()
                                .verb(words.from(at).upTo(1))
                                .filter(Verb::actsOnTheWorld)
                                .isPresent())
                .mapToObj(at ->
                        words.from(at).upTo(1).plus(words.upTo(article).from(1)).plus(words.from(at + 1)))
                .findFirst();
    }

    private Words of(String word) {
        return lexicon.small()
                .longForm(word)
                .or(() -> nearNoun(word)
                        .filter(noun -> !scope.meant(noun).isEmpty()
                                || scope.remembered(Words.of(word)).isEmpty()
                                || hasJustLeft(noun)))
                .orElseGet(() -> new Words(List.of(undrawled(word))));
    }

    /** "Help" for "heeelp", but no "z" for "zzzz". */
    private String undrawled(String word) {
        return Inflection.undrawled(word).stream()
                .filter(plain -> plain.length() > 2 && lexicon.knows(plain))
                .findFirst()
                .orElse(word);
    }

    /** "Hen" for "chicken", if there is a hen. */
    private Optional<Words> nearNoun(String word) {
        return lexicon.vocabulary().nearNouns().stream()
                .filter(group -> group.contains(word) || group.contains(Name.stem(word)))
                .flatMap(List::stream)
                .map(Words::of)
                .filter(noun -> !scope.meant(noun).isEmpty() || scope.isKnownPlace(noun) || hasJustLeft(noun))
                .findFirst();
    }

    private boolean hasJustLeft(Words noun) {
        return scope.remembered(noun).stream().anyMatch(thing -> thing instanceof Monster && scope.wasSeenHere(thing));
    }

    /** "Church yard", but not "see the". */
    private Words withCompounds(Words words) {
        return withPairs(
                words,
                pair -> Optional.of(pair.get(0) + pair.last())
                        .filter(whole -> pair.get(0).length() > 2
                                && pair.last().length() > 2
                                && !lexicon.small().isGrammar(pair.last())
                                && lexicon.isNameWord(whole)
                                && scope.named(pair).isEmpty())
                        .map(Words::of));
    }

    private Words withNicknames(Words words) {
        return withPairs(
                words,
                pair -> nicknames.of(pair).map(thing -> lexicon.name(thing).words()));
    }

    private static Words withPairs(Words words, Function<Words, Optional<Words>> replacement) {
        return IntStream.range(1, words.size())
                .mapToObj(at -> replacement
                        .apply(words.upTo(at + 1).from(at - 1))
                        .map(new Gap(words.upTo(at - 1), words.from(at + 1))::fill))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(words);
    }

    /** "Wheeee". */
    private boolean isWhoop(String word) {
        return word.matches(".*([aeiouy])\\1{2,}.*")
                && !lexicon.isNoun(undrawled(word))
                && !lexicon.verbWords().contains(undrawled(word))
                && lexicon.direction(Words.of(undrawled(word))).isEmpty();
    }

    /** "Use the crank to wind the clock". */
    private Optional<Words> withToolLast(Words words) {
        int to = words.list().indexOf("to");
        Words tool = words.upTo(Math.max(0, to)).from(1);
        Words deed = words.from(to + 1);
        boolean isTool = !scope.named(tool).isEmpty() || lexicon.small().is(WordClass.PRONOUN, tool);
        return Optional.of(deed.plus("with").plus(tool))
                .filter(any -> words.get(0).equals("use")
                        && isTool
                        && (!scope.namesIn(deed.from(1)).isEmpty()
                                || lexicon.small().isAmong(WordClass.POINTER, deed))
                        && lexicon.verbWords().contains(deed.get(0)));
    }

    /** "Take all that is in the box". */
    private Words withoutRelative(Words words) {
        return IntStream.range(2, words.size())
                .filter(at -> lexicon.relative(words.from(at)) > 0)
                .mapToObj(at -> words.upTo(at).plus(words.from(at + lexicon.relative(words.from(at)))))
                .findFirst()
                .orElse(words);
    }

    /** "Would you mind if I searched the sofa?" */
    private Words inThePresent(Words words) {
        return IntStream.range(1, words.size())
                .filter(at -> lexicon.small().trailing(WordClass.LEAVE, words.upTo(at)) > 0)
                .mapToObj(at -> Inflection.stems(words.get(at).equals("had") ? "have" : words.get(at)).stream()
                        .filter(lexicon.verbWords()::contains)
                        .map(verb -> Words.of("may i").plus(verb).plus(words.from(at + 1))))
                .flatMap(readings -> readings)
                .findFirst()
                .orElse(words);
    }

    /** "The square hole" is no market. */
    private boolean isDescribing(Words words) {
        return words.size() > 1
                && lexicon.isContentNoun(words.get(1))
                && !scope.mentioning(words.upTo(1)).isEmpty();
    }
}
