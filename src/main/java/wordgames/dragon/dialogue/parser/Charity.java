package wordgames.dragon.dialogue.parser;

import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/**
 * Gives the benefit of the doubt to a sentence that the strict parser could not settle. It tries other words for the same
 * thing, then a corrected slip, and then whatever suits an order, a question or a remark.
 */
record Charity(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter, Moods moods) {

    Reading reconsider(Words typed, Reading strict) {
        Optional<Reading> password = interpreter
                .passwordAmong(typed)
                .or(() -> typed.list().contains("answer") ? interpreter.overheard(typed) : Optional.empty());
        if (password.isPresent() && moods.of(typed) != Mood.QUESTION) {
            return password.get();
        }
        Words reworded = interpreter.reworded(typed);
        Reading reading = reworded.equals(typed) ? strict : interpreter.read(reworded);
        if (!reading.isDoubtful() && !seeksASlip(reading)) {
            return reading;
        }
        boolean isNoBetter = reading.isPuzzled()
                && (strict.isSettled()
                        || (strict.intent() instanceof Intent.Puzzle puzzle
                                && reworded.list().contains(puzzle.fault())
                                && new Slips(lexicon, scene, scope, interpreter)
                                        .mend(puzzle)
                                        .filter(Reading::succeeds)
                                        .isPresent()));
        Reading guess = isNoBetter ? guessAt(typed, strict) : guessAt(reworded, reading);
        return isNoBetter && guess.isPuzzled() && !reworded.equals(typed)
                ? Optional.of(guessAt(reworded, reading))
                        .filter(Reading::onlyLooks)
                        .orElse(guess)
                : guess;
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
                .orElseGet(() -> reading.isDoubtful() ? byMood(respelled, reading) : reading);
        return respelled.equals(sentence) || !Harm.isDrastic(guess.intent(), scene) ? guess : byMood(sentence, reading);
    }

    private Reading byMood(Words sentence, Reading reading) {
        Mood mood = moods.of(sentence);
        LooseOrders orders = new LooseOrders(lexicon, scope, interpreter);
        int hint = lexicon.small().indexOf(WordClass.NUDGE, sentence);
        if (hint >= 0
                && !lexicon.small()
                        .isAmong(WordClass.NEGATION, sentence.upTo(hint).tail(Scope.LONGEST_NAME))) {
            return interpreter.read(sentence.from(hint));
        } else if (mood == Mood.ORDER && reading.intent() instanceof Intent.Puzzle puzzle && puzzle.absent()) {
            return orders.despiteAnAbsence(sentence, puzzle).orElse(reading);
        }
        Optional<Reading> cued = isAboutTheWorld(sentence) ? Optional.empty() : interpreter.byCue(sentence);
        return cued.orElseGet(() -> switch (mood) {
            case ORDER ->
                orders.read(sentence).or(() -> indirectQuestion(sentence)).orElse(reading);
            case QUESTION -> new Questions(lexicon, scene, scope, interpreter).answer(sentence);
            case REMARK -> new Remarks(lexicon, scene, scope, interpreter, moods).reply(sentence, reading);
        });
    }

    /** Whether the sentence names something besides its cue, and so is no mere question about the game. */
    private boolean isAboutTheWorld(Words sentence) {
        return !scope.namesIn(sentence).isEmpty()
                || sentence.indexOf(Words.of("go to")) >= 0
                || (sentence.last().equals("it") && sentence.list().contains("need"))
                || sentence.list().stream()
                        .filter(word -> word.length() > 2 && isThingOrWay(word))
                        .anyMatch(word -> lexicon.vocabulary()
                                .cuedBy(sentence.without(word::equals))
                                .isPresent());
    }

    private boolean isThingOrWay(String word) {
        return (word.length() > 3 && lexicon.direction(Words.of(word)).isPresent())
                || lexicon.isCreature(word)
                || (lexicon.isNameWord(word) && !lexicon.small().knows(word))
                || !scope.remembered(Words.of(word)).isEmpty();
    }

    /** "See what time it is by the clock". */
    private Optional<Reading> indirectQuestion(Words order) {
        Words rest = interpreter.grammar().core(order).from(1);
        return Optional.of(order.from(Math.max(0, order.indexOf(rest.upTo(1)))))
                .filter(any -> lexicon.small().begins(WordClass.ASKING, rest))
                .map(new Questions(lexicon, scene, scope, interpreter)::answer);
    }

    /** "Find" makes sense of any word, even a mistyped one. */
    boolean seeksASlip(Reading reading) {
        return reading.intent() instanceof Intent.Order order
                && order.command() == GameCommand.FIND
                && !order.rest().list().stream().allMatch(lexicon::isEnglish);
    }
}
