package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.EverydayEnglish;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Thing;

/** Says that nothing in sight has a name, without letting on whether anything else has. */
final class Missing {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;

    Missing(Lexicon lexicon, Scene scene, Scope scope) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
    }

    Reading tell(Words phrase, Gap gap) {
        Words words = firstName(phrase);
        Optional<String> unknown =
                words.list().stream().filter(word -> !lexicon.knows(word)).findFirst();
        String fault = unknown.orElseGet(() -> words.list().stream()
                .filter(word -> !scope.isNameWord(word))
                .findFirst()
                .orElse(words.last()));
        Gap within = Gap.at(phrase, phrase.list().indexOf(fault));
        Gap faultGap =
                new Gap(gap.before().plus(within.before()), within.after().plus(gap.after()));
        String advice =
                " there. " + (lexicon.knows(fault) ? "Try a verb and a thing, as in \"take the key\"." : wayOn());
        return Reading.of(absence(words)
                .map(text -> new Intent.Puzzle(text, fault, faultGap, true))
                .orElseGet(() -> Intent.Puzzle.unknown(fault, faultGap, advice)));
    }

    private String wayOn() {
        return scene.isLit()
                ? "Nothing in sight goes by that name; \"look\" shows what is here."
                : "In the dark you can handle only what you carry.";
    }

    /** Of "the rat the pie", "rat". */
    private Words firstName(Words phrase) {
        if (phrase.size() > 2 && Focus.isPersonal(phrase.get(0))) {
            return scope.bare(phrase.from(1));
        }
        int article = phrase.from(1).list().indexOf("the");
        boolean isSecondName = article >= 0
                && lexicon.isNoun(phrase.get(article))
                && !lexicon.small().isGrammar(phrase.get(article));
        return scope.bare(
                isSecondName && scope.named(phrase.upTo(article + 1)).isEmpty() ? phrase.upTo(article + 1) : phrase);
    }

    /** Why the thing cannot be had, if the words are a name at all. */
    private Optional<String> absence(Words words) {
        List<Thing> remembered = scope.remembered(words);
        if (!remembered.isEmpty()) {
            return Optional.of(new Refusals(scene).whereabouts(remembered.get(0).id()));
        } else if (isDetail(words)) {
            String whole = scene.the(scope.mentioning(words).get(0).id());
            return Optional.of(Referent.detail(words).noun().fill("{The} {is|are} only a detail. Deal with ") + whole
                    + " as a whole, if at all.");
        } else if (isPlainlyAbsent(words)) {
            return Optional.of(
                    scene.isLit()
                            ? "You see no " + words + " here. \"look\" shows what there is."
                            : "It is too dark to see any " + words + ".");
        }
        return Optional.empty();
    }

    /** The "tin lock" in the description of a box, but not the kipper in that of a cat, which may be had elsewhere. */
    private boolean isDetail(Words words) {
        return (lexicon.isNoun(words.last()) || !lexicon.knows(words.last()))
                && !scope.mentioning(words).isEmpty()
                && scene.world().things().stream()
                        .noneMatch(thing -> lexicon.name(thing).isCalled(words));
    }

    /** Whether the words read as the name of something, and not as a thing in sight with chatter around it. */
    private boolean isPlainlyAbsent(Words words) {
        SmallWords small = lexicon.small();
        Predicate<String> isOfAName = word -> lexicon.isNoun(word) || small.has(WordClass.ADJECTIVE, word);
        Predicate<String> isSpare = word -> !lexicon.knows(word) && EverydayEnglish.has(word);
        List<Words> inSight = scope.namesIn(words);
        return words.size() < Scope.LONGEST_NAME
                && (inSight.isEmpty() || (inSight.size() == 1 && isOfAnotherSort(words, inSight.get(0))))
                && !small.isGrammar(words.get(0))
                && !small.begins(WordClass.ASKING, words)
                && !small.isGrammar(words.last())
                && (lexicon.isNoun(words.last()) || isSpare.test(words.last()))
                && words.list().stream().allMatch(inSight.isEmpty() ? lexicon::isEnglish : isOfAName)
                && words.list().stream().noneMatch(word -> small.has(WordClass.PREPOSITION, word));
    }

    /** "The silver key" is not the key that is here, whereas "the cat's tail" is the cat. */
    private static boolean isOfAnotherSort(Words words, Words inSight) {
        return words.last().equals(inSight.last()) || words.list().contains("of");
    }
}
