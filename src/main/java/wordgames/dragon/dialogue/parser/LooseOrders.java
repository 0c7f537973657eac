package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Portal;

/** Finds what can be carried out of an order that the strict parser could not. */
record LooseOrders(Lexicon lexicon, Scope scope, Interpreter interpreter) {
    /** "You see no map here" is true, but is not what "open the map" is after. */
    Optional<Reading> despiteAnAbsence(Words sentence, Intent.Puzzle absence) {
        if (interpreter.awaitsAPassword()
                && interpreter.grammar().core(sentence).upTo(1).is("try")
                && !lexicon.small().has(WordClass.NOUN, absence.fault())
                && scope.remembered(Words.of(absence.fault())).isEmpty()) {
            return Optional.of(interpreter.read(Words.of("type").plus(absence.fault())));
        }
        Gist gist = new Gist(lexicon, scope, interpreter);
        Optional<Reading> shorter = gist.hasAfterthought(sentence)
                ? gist.of(sentence)
                        .filter(guess -> guess.reading().isUnderstood())
                        .map(guess -> guess.announcedWithout(lexicon.keywords(sentence)))
                : Optional.empty();
        return shorter.filter(Reading::makesAMove)
                .or(() -> interpreter.byCue(sentence.from(sentence.size() - 1)))
                .or(() -> interpreter
                        .byCue(sentence.from(Math.max(0, sentence.size() - 2)))
                        .filter(any -> sentence.list().contains("my")))
                .or(() -> sentence.list().contains("about") ? interpreter.overheard(sentence) : Optional.empty())
                .or(() -> shorter)
                .or(() -> withoutLastPhrase(absence));
    }

    Optional<Reading> read(Words sentence) {
        return new Gist(lexicon, scope, interpreter)
                .of(sentence)
                .map(guess -> guess.reading().isPuzzled()
                        ? guess.reading()
                        : guess.announcedWithout(lexicon.keywords(sentence)))
                .or(() -> toolAsVerb(sentence))
                .or(() -> interpreter.byCue(sentence));
    }

    /** "Salt the slug". */
    private Optional<Reading> toolAsVerb(Words sentence) {
        Words core = interpreter.grammar().core(sentence);
        Words use = Words.of("use").plus(core.upTo(1)).plus("on").plus(core.from(1));
        return scope.isCarried(core.upTo(1)) && !scope.named(core.from(1)).isEmpty()
                ? Optional.of(new Guess(use, interpreter.read(use)).announced())
                : Optional.empty();
    }

    /** "Go through the gate towards the town" needs no town, nor "hand it over with a bow" a bow. */
    private Optional<Reading> withoutLastPhrase(Intent.Puzzle absence) {
        SmallWords small = lexicon.small();
        Words before = absence.gap()
                .before()
                .without(word -> small.has(WordClass.ARTICLE, word) && !small.has(WordClass.PRONOUN, word));
        if (before.size() < 3 || !small.has(WordClass.PREPOSITION, before.last())) {
            return Optional.empty();
        }
        Words shorter = before.upTo(before.size() - 1);
        return interpreter
                .grammar()
                .verbOf(shorter)
                .filter(verb -> canDoWithout(verb, before.from(shorter.size()), Words.of(absence.fault())))
                .filter(verb -> verb.deed() != Deed.GO
                        || lexicon.vocabulary().verb(shorter).isEmpty())
                .map(any -> new Guess(shorter, interpreter.read(shorter)))
                .filter(guess ->
                        guess.reading().isSettled() && !(guess.reading().intent() instanceof Intent.Needless))
                .map(guess -> guess.announcedWithout(Words.of(absence.fault())));
    }

    /** A deed needs its tool and a gift its receiver. "Take it to the mayor" is an errand, unlike "take the key to the door". */
    private boolean canDoWithout(Verb verb, Words preposition, Words absent) {
        boolean isTool = Command.isWith(preposition);
        return switch (verb.deed()) {
            case GIVE -> isTool;
            case TAKE ->
                preposition.is("for")
                        || (preposition.is("to")
                                && scope.remembered(absent).stream().anyMatch(Portal.class::isInstance));
            case GESTURE ->
                verb.looks() || (!isTool && verb.reply(List.of("joins")).isEmpty());
            default -> verb.isMotion() || verb.looks();
        };
    }
}
