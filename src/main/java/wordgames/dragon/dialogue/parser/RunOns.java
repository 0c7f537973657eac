package wordgames.dragon.dialogue.parser;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Direction;

/** Finds where a sentence ends when no mark shows it: "n n e", "that was fun now go up", "take it I need it". */
record RunOns(Lexicon lexicon, Scope scope, Interpreter interpreter, Moods moods) {
    private static final Set<WordClass> GOVERNORS = EnumSet.of(
            WordClass.GOVERNOR,
            WordClass.SUBJECT,
            WordClass.HELPER,
            WordClass.NEGATION,
            WordClass.CONJUNCTION,
            WordClass.QUESTION,
            WordClass.ASKING,
            WordClass.LINKING_VERB);

    /** The number of words in the first sentence, or 0 if they are all one. */
    int firstLength(Words words) {
        if (words.size() > Parser.LONGEST_SENTENCE) {
            return 0;
        }
        int length = isRowOfDirections(words) ? 1 : endOfGreeting(words);
        if (length > 0) {
            return length;
        }
        int[] seams = IntStream.range(1, words.size())
                .filter(at -> mayBegin(words.from(at))
                        && (words.get(at - 1).equals("here")
                                || !governs(interpreter.grammar().withoutFillers(words.upTo(at)))))
                .toArray();
        return seams.length == 0 || isWhole(spelledOut(words))
                ? 0
                : IntStream.of(seams)
                        .filter(at -> areTwo(spelledOut(words.upTo(at)), spelledOut(words.from(at))))
                        .findFirst()
                        .orElse(0);
    }

    private boolean isRowOfDirections(Words words) {
        return words.size() > 1
                && lexicon.direction(words).isEmpty()
                && words.list().stream()
                        .allMatch(word -> lexicon.direction(Words.of(word))
                                .filter(way -> way != Direction.IN && way != Direction.OUT)
                                .isPresent())
                && (words.size() > 2
                        || words.get(0).equals(words.last())
                        || words.toString().length() < 6);
    }

    private int endOfGreeting(Words words) {
        boolean greets = lexicon.vocabulary()
                .verb(words.upTo(1))
                .filter(Verb::isCourtesy)
                .isPresent();
        for (int end = Math.min(words.size() - 2, Scope.LONGEST_NAME); greets && end > 1; end--) {
            if (scope.namesCreature(words.upTo(end).from(1))) {
                Words rest = spelledOut(words.from(end));
                return moods.isCommand(core(rest)) || moods.isCommand(rest) || moods.of(rest) == Mood.QUESTION
                        ? end
                        : 0;
            }
        }
        return 0;
    }

    private boolean mayBegin(Words words) {
        Words spelled = spelledOut(words);
        return !scope.isNameWord(words.get(0))
                && (interpreter.grammar().opener(spelled) > 0
                        || lexicon.small().beginsAnAfterthought(spelled)
                        || lexicon.verbWords().contains(spelled.get(0)));
    }

    /** After "to", "if" or "not", the next words belong to the same sentence whatever they are. */
    private boolean governs(Words before) {
        if (before.isEmpty()) {
            return true;
        }
        String last = lexicon.small().longForm(before.last()).orElse(before).last();
        return GOVERNORS.stream().anyMatch(wordClass -> lexicon.small().has(wordClass, last));
    }

    private boolean isWhole(Words words) {
        if (lexicon.vocabulary().verb(core(words)).isPresent()) {
            return true;
        }
        Reading reading = interpreter.read(words);
        return moods.of(words) == Mood.ORDER
                && !isCourtesy(words)
                && (!reading.isDoubtful()
                        || !interpreter.read(interpreter.reworded(words)).isDoubtful());
    }

    private boolean isCourtesy(Words words) {
        return interpreter.grammar().verbOf(words).filter(Verb::isCourtesy).isPresent();
    }

    private boolean areTwo(Words first, Words second) {
        if (core(first).isEmpty() || core(second).isEmpty() || scope.namesCreature(core(first))) {
            return false;
        }
        Mood shape = isCry(first) ? Mood.REMARK : moods.of(first);
        boolean isAPlace = shape == Mood.REMARK
                && first.size() <= Scope.LONGEST_NAME
                && interpreter.read(first).travels();
        Mood before = isAPlace ? Mood.ORDER : shape;
        boolean isComplete = shape == Mood.REMARK
                || (core(first).size() > 1 && !interpreter.read(first).isQuestion());
        return (isComplete || isCourtesy(first))
                && !isUnfinished(first)
                && switch (moods.of(second)) {
                    case REMARK ->
                        before != Mood.REMARK
                                && lexicon.relative(second) == 0
                                && !(before == Mood.QUESTION && second.get(0).equals("if"))
                                && !lexicon.small().isAmong(WordClass.ASKING, first.from(Math.max(1, first.size() - 2)))
                                && (lexicon.small().leading(WordClass.STATEMENT, second) > 1
                                        || lexicon.small().leading(WordClass.STATEMENT, second.from(1)) > 1);
                    case QUESTION ->
                        (isPlainQuestion(core(second))
                                        || isPlainQuestion(second)
                                        || (before == Mood.REMARK && second.indexOf(Words.of("tell me")) >= 0))
                                && (before != Mood.QUESTION
                                        || (core(first).size() > 2
                                                && !lexicon.small().isAmong(WordClass.SUBJECT, second.upTo(2))));
                    case ORDER ->
                        (moods.isCommand(core(second)) || moods.isCommand(second)) && isNewOrder(first, before, second);
                };
    }

    /** "Where is he" and "does it rattle", unlike the "where he is" and the "is asleep" that end other sentences. */
    private boolean isPlainQuestion(Words words) {
        SmallWords small = lexicon.small();
        Words rest = words.from(1);
        return small.begins(WordClass.ASKING, words)
                ? lexicon.vocabulary().verb(words).isPresent()
                        || small.leading(WordClass.QUESTION, rest) + small.leading(WordClass.HELPER, rest) > 0
                : words.size() > 2
                        && (small.leading(WordClass.QUESTION, words) > 1
                                || rest.upTo(1).is("it")
                                || rest.upTo(1).is("there"));
    }

    /** With no "now" or "let us" before it, a verb must show more: "I bet rats eat cheese" is not an order to eat. */
    private boolean isNewOrder(Words first, Mood before, Words second) {
        if (before != Mood.REMARK
                && !isCourtesy(first)
                && !interpreter.read(first).isSettled()) {
            return false;
        } else if (interpreter.grammar().opener(second) > 0) {
            boolean isAboutTheGame =
                    interpreter.grammar().verbOf(second).flatMap(Verb::command).isPresent();
            return !second.get(0).equals("you")
                    && !core(second).is("go")
                    && !Chain.isJoint(second.get(0))
                    && (!isAboutTheGame || interpreter.read(second).isSettled());
        } else if ((lexicon.isNoun(second.get(0))
                        && lexicon.direction(first.from(first.size() - 1)).isEmpty())
                || second.size() < 2
                || takesAnything(second)) {
            return false;
        } else if (before != Mood.REMARK && !isCourtesy(first)) {
            return interpreter.read(first).makesAMove()
                    && !lexicon.small().isGrammar(second.get(0))
                    && lexicon.direction(second.upTo(1)).isEmpty()
                    && !second.get(0).equals("back");
        }
        boolean isSmallTalk =
                isCry(first) || lexicon.vocabulary().verb(core(first)).isPresent();
        Reading reading = interpreter.read(second);
        return isSmallTalk
                || (reading.succeeds()
                        && lexicon.verbWords().contains(second.get(0))
                        && !lexicon.isCreature(first.last())
                        && !lexicon.small().has(WordClass.PRONOUN, first.last()));
    }

    private boolean takesAnything(Words words) {
        return interpreter
                .grammar()
                .verbOf(words)
                .flatMap(Verb::replyToAnything)
                .isPresent();
    }

    /** "Ewww", "woot". */
    private boolean isCry(Words words) {
        return core(words).size() == 1 && !lexicon.knows(core(words).get(0));
    }

    private Words core(Words words) {
        return interpreter.grammar().core(words);
    }

    private Words spelledOut(Words words) {
        return interpreter.grammar().spelledOut(words);
    }

    /** "What kind of lock", "would my wrench" and "I know that rats" have yet to come to their verbs. */
    private boolean isUnfinished(Words words) {
        SmallWords small = lexicon.small();
        Words core = core(words);
        boolean onlyAsks = small.begins(WordClass.ASKING, core)
                && lexicon.vocabulary().verb(core).isEmpty()
                && Stream.of(WordClass.LINKING_VERB, WordClass.QUESTION, WordClass.HELPER)
                        .noneMatch(verbs -> small.isAmong(verbs, core.from(1)));
        boolean onlyNames = small.has(WordClass.QUESTION, core.get(0))
                && small.has(WordClass.HELPER, core.get(0))
                && !scope.named(core.from(1)).isEmpty();
        return onlyAsks
                || onlyNames
                || (words.size() > 3
                        && words.get(words.size() - 2).equals("that")
                        && words.last().endsWith("s"));
    }
}
