package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;

/** Puts another thing into the last command, for "no, the crate", "how about the bun" or "use the wrench instead". */
public final class Corrections {
    private final SmallWords small;
    private final Scope scope;
    private final Interpreter interpreter;

    Corrections(Lexicon lexicon, Scope scope, Interpreter interpreter) {
        this.small = lexicon.small();
        this.scope = scope;
        this.interpreter = interpreter;
    }

    /** The last command as the reply would have it; nothing if the reply is no correction. */
    public Optional<Words> of(Words last, Intent outcome, Words reply) {
        boolean failed = outcome instanceof Intent.Setback
                || outcome instanceof Intent.Needless
                || outcome instanceof Intent.Gesture;
        boolean onlyDenies = reply.size() == 2 && reply.get(0).equals("no") && scope.isCarried(reply.from(1));
        boolean corrects = (small.isAmong(WordClass.CORRECTION, reply) && !onlyDenies)
                || (failed && small.isAmong(WordClass.RETRY, reply));
        if (!corrects
                || Math.max(last.size(), reply.size()) > Parser.LONGEST_SENTENCE
                || !isDeed(last)
                || interpreter.read(reply).about().size() > 1) {
            return Optional.empty();
        }
        boolean namesATool = small.isAmong(WordClass.TRYING, reply);
        Words named = scope.bare(interpreter.grammar().core(small.skip(WordClass.CORRECTION, reply)));
        if (last.list().contains("it")
                && scope.named(named).isEmpty()
                && !scope.remembered(named).isEmpty()) {
            return Optional.of(Gap.at(last, last.list().indexOf("it")).fill(named));
        } else if (outcome instanceof Intent.Puzzle puzzle
                && !namesATool
                && !scope.named(named).isEmpty()) {
            Words mended = puzzle.gap().fill(named);
            if (interpreter.read(mended).isUnderstood()) {
                return Optional.of(mended);
            }
        } else if (named.list().contains("other")
                && holdsOnlyNames(reply.without("one"::equals))
                && scope.namesIn(reply).isEmpty()) {
            return theOther(last).flatMap(name -> with(name, last));
        }
        return Optional.of(reply).filter(this::holdsOnlyNames).stream()
                .flatMap(words -> scope.namesIn(words).stream())
                .filter(name -> !isDenied(name, reply)
                        && !(scope.isCalling(name) && reply.startsWith(name))
                        && (!namesATool || scope.isCarried(name)))
                .findFirst()
                .flatMap(name -> with(name, last.without("other"::equals)))
                .filter(words -> !words.equals(last) && interpreter.read(words).isUnderstood());
    }

    private boolean isDeed(Words command) {
        return interpreter.grammar().sentences(command).stream()
                .anyMatch(sentence -> sentence.verb().actsOnTheWorld());
    }

    /** Any other word would make it a new command. */
    private boolean holdsOnlyNames(Words words) {
        if (words.isEmpty()) {
            return true;
        }
        int length = Math.max(
                interpreter.grammar().preamble(words),
                Stream.of(
                                WordClass.CORRECTION,
                                WordClass.RETRY,
                                WordClass.ARTICLE,
                                WordClass.PREPOSITION,
                                WordClass.PRONOUN)
                        .mapToInt(wordClass -> small.leading(wordClass, words))
                        .max()
                        .orElse(0));
        return (length > 0 || scope.isNameWord(words.get(0)) || small.isGrammar(words.get(0)))
                && holdsOnlyNames(words.from(Math.max(1, length)));
    }

    private boolean isDenied(Words name, Words reply) {
        Words before = reply.upTo(reply.indexOf(name)).without(word -> small.has(WordClass.ARTICLE, word));
        return !before.isEmpty() && before.last().equals("not");
    }

    /** A thing that is carried stands in for the tool, and any other for what it was used on. */
    private Optional<Words> with(Words name, Words command) {
        List<Words> names = scope.namesIn(command);
        Stream<Words> pronouns =
                command.list().stream().filter(word -> word.equals("it")).map(Words::of);
        return names.stream()
                .filter(old -> scope.isCarried(old) == scope.isCarried(name))
                .reduce((earlier, later) -> later)
                .or(() -> pronouns.findFirst())
                .map(old -> new Gap(command.upTo(command.indexOf(old)), command.from(command.indexOf(old) + old.size()))
                        .fill(name))
                .or(() -> Optional.of(command.plus("with").plus(name))
                        .filter(any -> scope.isCarried(name) && !names.isEmpty())
                        .map(deed -> interpreter
                                        .grammar()
                                        .verbOf(command)
                                        .filter(Verb::looks)
                                        .isPresent()
                                ? Words.of("use").plus(name).plus("on").plus(names.get(0))
                                : deed));
    }

    /** The one other thing in sight of the same sort as the last that the command named. */
    private Optional<Words> theOther(Words command) {
        List<Words> others = scope.namesIn(command).stream().reduce((earlier, later) -> later).stream()
                .flatMap(name -> scope.named(name.tail(1)).stream()
                        .filter(thing -> !scope.named(name).contains(thing)))
                .map(scope::uniqueName)
                .toList();
        return others.size() == 1 ? Optional.of(others.get(0)) : Optional.empty();
    }
}
