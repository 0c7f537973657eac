package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Replies to a remark that stands alone: with an offer, an answer from someone here, a description, or a nod. */
record Remarks(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter, Moods moods) {
    /** The length of "eek, a rat", which a description suits. */
    private static final int SHORT_CRY = 3;

    /** @param strict the strict reading, which stands if the words are not talk at all */
    Reading reply(Words sentence, Reading strict) {
        Hunches hunches = new Hunches(lexicon, scope, interpreter);
        Words core = interpreter.grammar().core(sentence);
        return verbless(core)
                .or(() -> hunches.use(sentence))
                .or(() -> interpreter.overheard(sentence))
                .or(() -> hunches.deed(sentence).filter(hunch -> hunch.intent() instanceof Intent.Offer))
                .or(() -> interpreter.byCue(sentence))
                .orElseGet(() -> !strict.isSettled() && isTalk(sentence, core) ? nod(sentence, core, strict) : strict);
    }

    private boolean isTalk(Words sentence, Words core) {
        long strange =
                core.list().stream().filter(word -> !lexicon.isEnglish(word)).count();
        return core.size() > 1 && (moods.isStatement(sentence) || strange < core.size() / 2);
    }

    private Reading nod(Words sentence, Words core, Reading strict) {
        List<Words> names = scope.namesIn(sentence);
        if (!names.isEmpty() && core.size() <= SHORT_CRY && !moods.isStatement(sentence)) {
            return new Questions(lexicon, scene, scope, interpreter).described(names.get(0));
        }
        // The strict reading of "I did not ask" answers the "did".
        boolean isBesideThePoint = strict.isPuzzled() || lexicon.small().begins(WordClass.QUESTION, core);
        return isBesideThePoint ? interpreter.read(Words.of("that is so")) : strict;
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
                .map(guess ->
                        Harm.isDrastic(guess.reading().intent(), scene) ? Hunches.offer(guess) : guess.announced());
    }
}
