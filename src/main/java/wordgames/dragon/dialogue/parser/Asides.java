package wordgames.dragon.dialogue.parser;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;

/**
 * Tells which sentences of a line are only talk. Any other that fails stops the line.
 *
 * @param reader gives a sentence its kindest reading
 */
record Asides(Lexicon lexicon, Scope scope, Interpreter interpreter, Moods moods, Function<Words, Reading> reader) {
    /** The deeds that figures of speech borrow: "try diplomacy", "put my back into it". */
    private static final Set<Deed> FIGURATIVE = EnumSet.of(Deed.USE, Deed.PUT, Deed.GESTURE, Deed.NONE);

    boolean include(Words sentence, Cut.Ending ending) {
        if (ending != Cut.Ending.ASKED && lexicon.small().begins(WordClass.PLEASANTRY, sentence)) {
            return !reader.apply(sentence).acts();
        } else if (moods.of(sentence) == Mood.REMARK) {
            return isIdleRemark(sentence, ending);
        }
        Words core = interpreter.grammar().core(sentence);
        if (core.isEmpty()) {
            return isMereOpener(sentence, ending);
        } else if (lexicon.stemOfParticiple(sentence.get(0)).isPresent()) {
            Reading reading = reader.apply(sentence); // "Feeling brave", "holding on to the rail".
            return !reading.acts() || reading.intent().equals(new Intent.Play(Move.Simple.WAIT));
        }
        return isIdleCuriosity(sentence, core)
                || isCry(sentence, core, ending)
                || isFigureOfSpeech(sentence, core)
                || isPlan(sentence)
                || isMereKeeping(sentence)
                || isMusing(sentence);
    }

    /** "I will save the bun for later", of a bun that is already carried. */
    private boolean isMereKeeping(Words sentence) {
        return moods.isNarrated(sentence)
                && interpreter
                        .grammar()
                        .verbOf(sentence)
                        .filter(verb -> verb.deed() == Deed.TAKE)
                        .isPresent()
                && interpreter.read(sentence).intent() instanceof Intent.Needless;
    }

    /** A remark counts if it makes a move as it stands, solves a riddle, or is put to someone who can answer. */
    private boolean isIdleRemark(Words sentence, Cut.Ending ending) {
        boolean offers = lexicon.small().isAmong(WordClass.OFFERING, sentence);
        if (offers
                || Address.of(sentence, scope, interpreter.grammar()).isNamed()
                || (ending == Cut.Ending.ASKED && sentence.list().contains("you"))) {
            Reading said = reader.apply(sentence);

            boolean isDeclined = offers
                    && said.intent() instanceof Intent.Refusal
                    && said.about().size() > 1;
            return !said.makesAMove() && !isDeclined;
        }
        if (lexicon.small().isAmong(WordClass.HINTING, sentence)) {
            return !(reader.apply(sentence).intent() instanceof Intent.Order);
        }
        Reading reading = interpreter.read(sentence);
        if (ending == Cut.Ending.ASKED
                && interpreter.grammar().sentences(sentence).isEmpty()
                && reading.acts()) {
            return true; // "The Boiled Owl?" is no order to go there.
        }
        boolean isAnswer = reading.isAsking() && interpreter.answersARiddle(sentence);
        return !isAnswer && (!reading.acts() || moods.isPutOff(sentence));
    }

    /** "Right." and "Wait!", but not "wait, then go north" or "again!" */
    private boolean isMereOpener(Words sentence, Cut.Ending ending) {
        return lexicon.vocabulary()
                .verb(sentence.from(sentence.size() - 1))
                .map(verb -> verb.command().isEmpty()
                        && (ending != Cut.Ending.PLAIN || verb.replyToAnything().isPresent()))
                .orElse(ending != Cut.Ending.PLAIN);
    }

    /** "Eureka!", "ooh, kitty", "eww, fish paste". */
    private boolean isCry(Words sentence, Words core, Cut.Ending ending) {
        boolean exclaims = lexicon.vocabulary()
                .verb(sentence.upTo(1))
                .filter(Verb::isInterjection)
                .isPresent();
        if (core.size() == 2
                && lexicon.small().has(WordClass.ADJECTIVE, core.get(0))
                && (exclaims || ending == Cut.Ending.ABRUPT)) {
            return reader.apply(sentence).intent() instanceof Intent.Gesture; // "Free cake!"
        } else if (core.size() > 1) {
            return exclaims && core.size() == 2 && scope.namesIn(core.from(1)).isEmpty() && isNoOrder(sentence, core);
        } else if (lexicon.isRoomPhrase(core)) {
            Reading password = reader.apply(sentence);
            return !password.succeeds() || (ending == Cut.Ending.ABRUPT && password.onlyLooks());
        } else if (Vocabulary.shared().verb(core).isPresent()
                || !(exclaims || ending != Cut.Ending.PLAIN || lexicon.knows(core.get(0)))) {
            return false;
        }
        Reading reading = reader.apply(sentence);
        return reading.isPuzzled() || reading.isQuestion() || (ending == Cut.Ending.ABRUPT && reading.onlyLooks());
    }

    private boolean isFigureOfSpeech(Words sentence, Words core) {
        boolean namesNothing =
                core.list().stream().noneMatch(word -> word.equals("the") || lexicon.isContentNoun(word));
        boolean mayBeFigurative = interpreter
                .grammar()
                .verbOf(core)
                .map(verb -> FIGURATIVE.contains(verb.deed()))
                .orElseGet(() -> core.size() > 2 && lexicon.isEnglish(core.get(0)));
        if (!namesNothing || !moods.isNarrated(sentence) || !mayBeFigurative) {
            return false;
        }
        Reading reading = reader.apply(sentence);
        return reading.isPuzzled()
                || (reading.isQuestion() && !reading.assumed().isEmpty());
    }

    /** "I must mend that clock. Go north." */
    private boolean isPlan(Words sentence) {
        if (!lexicon.small().isAmong(WordClass.PLANNING, sentence)) {
            return false;
        }
        Intent intent = interpreter.read(sentence).intent();
        return intent instanceof Intent.Gesture
                || intent.is(GameCommand.FIND)
                || reader.apply(sentence).intent() instanceof Intent.Gesture;
    }

    /** "Fish paste" and "fetch quest" only begin like orders. */
    private boolean isNoOrder(Words sentence, Words core) {
        Reading reading = reader.apply(sentence);
        return (lexicon.isNoun(core.get(0)) && !reading.fits())
                || (reading.intent() instanceof Intent.Order
                        && interpreter.read(sentence).isPuzzled());
    }

    /** "Go in and see", "lift the lid and see what has turned up". */
    private boolean isIdleCuriosity(Words sentence, Words core) {
        return core.is("see")
                || (core.get(0).equals("see")
                        && lexicon.small().begins(WordClass.ASKING, core.from(1))
                        && reader.apply(sentence).intent().is(GameCommand.RECALL));
    }

    /** "Take the club, I can hit things with it". */
    private boolean isMusing(Words sentence) {
        return lexicon.small().begins(WordClass.MUSING, sentence)
                && interpreter.grammar().sentences(sentence).stream()
                        .limit(1)
                        .anyMatch(deed -> deed.verb().rash() && !scope.namesCreature(deed.rest()));
    }
}
