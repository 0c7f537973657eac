package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Portal;

/**
 * Gives the benefit of the doubt to a sentence that the strict parser could not settle. It tries other words for the same
 * thing, then a corrected slip, and then whatever suits an order, a question or a remark.
 */
record Charity(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter, Moods moods) {
    /** The length of "eek, a rat", which a description suits. */
    private static final int SHORT_CRY = 3;

    Reading reconsider(Words typed, Reading strict) {
        Optional<Reading> password = interpreter
                .passwordAmong(typed)
                .or(() -> typed.list().contains("answer") ? interpreter.overheard(typed) : Optional.empty());
        if (password.isPresent() && moods.of(typed) != Mood.QUESTION) {
            return password.get();
        }
        Words reworded = new Rewording(lexicon, scope, interpreter.grammar()).of(typed);
        Reading reading = reworded.equals(typed) ? strict : interpreter.read(reworded);
        if (!reading.isDoubtful()) {
            return reading;
        }
        return strict.isSettled() && !reading.isSettled() ? guessAt(typed, strict) : guessAt(reworded, reading);
    }

    private Reading guessAt(Words sentence, Reading reading) {
        Slips slips = new Slips(lexicon, scene, scope, interpreter);
        Optional<Reading> mended =
                reading.intent() instanceof Intent.Puzzle puzzle ? slips.mend(puzzle) : Optional.empty();
        if (mended.isPresent()) {
            return mended.get();
        }
        Words respelled = slips.respelled(sentence);
        Reading guess = Optional.of(respelled)
                .filter(words -> !words.equals(sentence))
                .map(words -> new Guess(words, interpreter.read(words)))
                .filter(respelt -> !respelt.reading().isDoubtful())
                .map(Guess::announced)
                .orElseGet(() -> byMood(respelled, reading));
        return respelled.equals(sentence) || !Harm.isDrastic(guess.intent(), scene) ? guess : byMood(sentence, reading);
    }

    private Reading byMood(Words sentence, Reading reading) {
        Mood mood = moods.of(sentence);
        if (mood == Mood.ORDER && reading.isSettled()) {
            return despiteAnAbsence(sentence)
                    .or(() -> withoutLastPhrase(reading))
                    .orElse(reading);
        }
        int hint = sentence.list().indexOf("hint");
        if (hint >= 0 && !lexicon.small().isAmong(WordClass.NEGATION, sentence.upTo(hint))) {
            return interpreter.read(sentence.from(hint));
        }
        boolean heedsCues = !isAboutTheWorld(sentence);
        return (heedsCues ? byCue(sentence) : Optional.<Reading>empty()).orElseGet(() -> switch (mood) {
            case ORDER -> asOrder(sentence).orElse(reading);
            case QUESTION -> questions().answer(sentence);
            case REMARK -> asRemark(sentence, reading);
        });
    }

    /** "You see no map here" is true, but is not what "open the map" is after. */
    private Optional<Reading> despiteAnAbsence(Words sentence) {
        Gist gist = new Gist(lexicon, scope, interpreter);
        Optional<Reading> shorter = gist.hasAfterthought(sentence)
                ? gist.of(sentence)
                        .filter(guess -> guess.reading().isUnderstood())
                        .map(Guess::announced)
                : Optional.empty();
        return shorter.filter(Reading::makesAMove)
                .or(() -> byCue(sentence.from(sentence.size() - 1)))
                .or(() -> byCue(sentence.from(Math.max(0, sentence.size() - 2)))
                        .filter(any -> sentence.list().contains("my")))
                .or(() -> sentence.list().contains("about") ? interpreter.overheard(sentence) : Optional.empty())
                .or(() -> shorter);
    }

    /** "Go through the gate towards the town" needs no town, nor "hand it over with a bow" a bow. */
    private Optional<Reading> withoutLastPhrase(Reading reading) {
        if (!(reading.intent() instanceof Intent.Puzzle puzzle)) {
            return Optional.empty();
        }
        Words before = puzzle.gap()
                .before()
                .without(word -> lexicon.small().has(WordClass.ARTICLE, word)
                        && !lexicon.small().has(WordClass.PRONOUN, word));
        Words shorter = before.upTo(Math.max(0, before.size() - 1));
        boolean isErrand = !before.isEmpty()
                && before.last().equals("to")
                && scope.remembered(Words.of(puzzle.fault())).stream().noneMatch(Portal.class::isInstance);
        boolean isLoose = shorter.size() > 1
                && lexicon.small().has(WordClass.PREPOSITION, before.last())
                && interpreter.grammar().sentences(shorter).stream()
                        .limit(1)
                        .anyMatch(each -> each.verb().isMotion()
                                || each.verb().looks()
                                || (each.verb().deed() == Deed.GIVE && Command.isWith(before.from(shorter.size())))
                                || (((each.verb().deed() == Deed.TAKE && !isErrand)
                                                || each.verb().deed() == Deed.GESTURE)
                                        && !Command.isWith(before.from(shorter.size()))));
        return Optional.of(shorter)
                .filter(any -> isLoose)
                .map(words -> new Guess(words, interpreter.read(words)))
                .filter(guess ->
                        guess.reading().isSettled() && !(guess.reading().intent() instanceof Intent.Needless))
                .map(Guess::announced);
    }

    /** Whether the sentence names something besides its cue, and so is no mere question about the game. */
    private boolean isAboutTheWorld(Words sentence) {
        return !scope.namesIn(sentence).isEmpty()
                || sentence.indexOf(Words.of("go to")) >= 0
                || sentence.list().stream()
                        .filter(word -> word.length() > 2 && isThingOrWay(word))
                        .anyMatch(word -> lexicon.vocabulary()
                                .cuedBy(sentence.without(word::equals))
                                .isPresent());
    }

    private boolean isThingOrWay(String word) {
        return (word.length() > 3 && lexicon.direction(Words.of(word)).isPresent())
                || lexicon.isCreature(word)
                || !scope.remembered(Words.of(word)).isEmpty();
    }

    private Optional<Reading> asOrder(Words sentence) {
        return new Gist(lexicon, scope, interpreter)
                .of(sentence)
                .map(guess -> guess.reading().isPuzzled() ? guess.reading() : guess.announced())
                .or(() -> toolAsVerb(sentence))
                .or(() -> byCue(sentence));
    }

    /** "Salt the slug". */
    private Optional<Reading> toolAsVerb(Words sentence) {
        Words core = interpreter.grammar().core(sentence);
        Words use = Words.of("use").plus(core.upTo(1)).plus("on").plus(core.from(1));
        return scope.isCarried(core.upTo(1)) && !scope.named(core.from(1)).isEmpty()
                ? Optional.of(new Guess(use, interpreter.read(use)).announced())
                : Optional.empty();
    }

    /** "Coal in firebox", "key on door". */
    private Optional<Reading> verbless(Words core) {
        List<Words> names = scope.namesIn(core);
        Words between =
                core.without(word -> scope.isNameWord(word) || lexicon.small().has(WordClass.ARTICLE, word));
        return Optional.of(names)
                .filter(two -> two.size() == 2 && scope.isCarried(two.get(0)) && core.indexOf(two.get(0)) < 2)
                .filter(two -> between.size() == 1 && lexicon.small().has(WordClass.PREPOSITION, between.get(0)))
                .map(two -> Words.of("use").plus(two.get(0)).plus("on").plus(two.get(1)))
                .map(use -> new Guess(use, interpreter.read(use)))
                .map(guess -> Harm.isDrastic(guess.reading().intent(), scene)
                        ? Hunches.offer(guess.words())
                        : guess.announced());
    }

    /** A remark is never acted on. It gets an offer, an answer from someone here, a description, or a nod. */
    private Reading asRemark(Words sentence, Reading reading) {
        Hunches hunches = new Hunches(lexicon, scope, interpreter);
        Words core = interpreter.grammar().core(sentence);
        boolean isTalk = core.size() > 1
                && !reading.isSettled()
                && (moods.isStatement(sentence)
                        || core.list().stream()
                                        .filter(word -> !lexicon.isEnglish(word))
                                        .count()
                                < Math.max(1, core.size() / 2));
        return verbless(core)
                .or(() -> hunches.use(sentence))
                .or(() -> interpreter.overheard(sentence))
                .or(() -> hunches.deed(sentence).filter(hunch -> hunch.intent() instanceof Intent.Offer))
                .or(() -> byCue(sentence))
                .or(() -> scope.namesIn(sentence).stream()
                        .filter(any -> isTalk && core.size() <= SHORT_CRY && !moods.isStatement(sentence))
                        .findFirst()
                        .map(questions()::described))
                .orElseGet(() ->
                        isTalk && (reading.isPuzzled() || lexicon.small().leading(WordClass.QUESTION, core) > 0)
                                ? interpreter.read(Words.of("that is so"))
                                : reading);
    }

    private Questions questions() {
        return new Questions(lexicon, scene, scope, interpreter);
    }

    /** "Points" anywhere in a sentence suggests the score. */
    private Optional<Reading> byCue(Words sentence) {
        return lexicon.vocabulary().cuedBy(sentence).map(interpreter::read);
    }
}
