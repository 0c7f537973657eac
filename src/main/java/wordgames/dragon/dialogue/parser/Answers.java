package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Thing;

/** Tells the answer to a question that the game has asked from a new command. */
public final class Answers {
    private final Lexicon lexicon;
    private final Scope scope;
    private final Interpreter interpreter;

    Answers(Lexicon lexicon, Scope scope, Interpreter interpreter) {
        this.lexicon = lexicon;
        this.scope = scope;
        this.interpreter = interpreter;
    }

    /** The sentence that an answer completes; nothing if the player has moved on to a new command. */
    public Optional<Words> complete(Intent.Question question, Words typed) {
        Words core = interpreter.grammar().core(lexicon.small().skip(WordClass.AMENDMENT, typed));
        Words reply = core.isEmpty()
                        || beginsWithAVerb(core)
                        || lexicon.direction(core).isPresent()
                ? typed
                : core;
        Words bare = scope.bare(typed);
        // "First" is a filler anywhere else.
        Words words = bare.is("first") ? bare : scope.bare(interpreter.grammar().withoutFillers(reply));
        if (words.isEmpty() || words.size() > Parser.LONGEST_SENTENCE) {
            return Optional.empty();
        }
        List<Words> choices = question.choices();
        int number = words.size() == 1 ? scope.number(words.get(0)) : 0;
        if (number > 0 && number <= choices.size()) {
            return Optional.of(question.gap().fill(choices.get(number - 1)));
        }
        boolean isCommand = (lexicon.direction(words).isPresent() || beginsWithAVerb(reply))
                && scope.named(words).isEmpty();
        if (isCommand && words.size() > 1) {
            return Optional.empty();
        }
        List<Words> chosen =
                choices.stream().filter(choice -> picks(words, choice)).toList();
        if (chosen.size() == 1) {
            return Optional.of(question.gap().fill(chosen.get(0)));
        } else if (choices.size() > 1 && lexicon.small().has(WordClass.ALL, words.toString())) {
            return Optional.of(question.gap()
                    .fill(choices.stream()
                            .reduce((some, more) -> some.plus("and").plus(more))
                            .orElseThrow()));
        }
        // "With what?" is as often answered "with the hammer".
        boolean echoes = !question.gap().before().isEmpty()
                && question.gap().before().last().equals(words.get(0));
        Words filled = question.gap().fill(echoes ? words.from(1) : reply);
        boolean isOtherBusiness =
                isCommand || (words.size() > 1 && !interpreter.read(filled).isSettled());
        return isOtherBusiness ? Optional.empty() : Optional.of(filled);
    }

    /** The last command with another thing in it, for "no, the crate" or "use the wrench instead". */
    public Optional<Words> amended(Words last, Intent outcome, Words reply) {
        SmallWords small = lexicon.small();
        boolean failed = outcome instanceof Intent.Setback
                || outcome instanceof Intent.Needless
                || outcome instanceof Intent.Gesture;
        boolean amends = reply.last().equals("instead") || (failed && small.leading(WordClass.AMENDMENT, reply) > 0);
        if (!amends || last.size() > Parser.LONGEST_SENTENCE) {
            return Optional.empty();
        }
        Words name = reply.without(Words.COMMA::equals);
        while (!name.isEmpty() && interpreter.grammar().opener(name) + small.leading(WordClass.AMENDMENT, name) > 0) {
            name = name.from(Math.max(interpreter.grammar().opener(name), small.leading(WordClass.AMENDMENT, name)));
        }
        Words other = scope.bare(interpreter.grammar().withoutFillers(name));
        if (other.isEmpty()
                || scope.named(other).isEmpty()
                || !interpreter.grammar().sentences(last).stream()
                        .anyMatch(each -> each.verb().actsOnTheWorld())) {
            return Optional.empty();
        }
        boolean namesATool = reply.list().stream().anyMatch(List.of("try", "use", "with")::contains);
        if (namesATool && !scope.isCarried(other)) {
            return Optional.empty();
        }
        // A thing that is carried stands in for the tool, and any other for what it was used on.
        return scope.namesIn(last).stream()
                .filter(old -> scope.isCarried(old) == scope.isCarried(other))
                .reduce((earlier, later) -> later)
                .map(old -> last.upTo(last.indexOf(old)).plus(other).plus(last.from(last.indexOf(old) + old.size())))
                .or(() -> Optional.of(last.plus("with").plus(other))
                        .filter(any ->
                                scope.isCarried(other) && !scope.namesIn(last).isEmpty()))
                .map(words -> words.without("other"::equals))
                .filter(words -> interpreter.read(words).isUnderstood());
    }

    /** "Yes", and "yes, please do", but not "yes, go north". */
    public boolean isYes(Words reply) {
        return Stream.of(reply, interpreter.grammar().withoutFillers(reply))
                .flatMap(words -> lexicon.vocabulary().wordingsAtStartOf(words).stream()
                        .filter(wording -> wording.verb().name().equals("yes") || words.is("ok") || words.is("okay"))
                        .map(wording -> words.from(wording.before().size())))
                .anyMatch(rest ->
                        !interpreter.read(rest).makesAMove() && !lexicon.small().isAmong(WordClass.NEGATION, rest));
    }

    public boolean isGoThere(Words reply) {
        return reply.size() > 1
                && reply.list().contains("there")
                && lexicon.vocabulary()
                        .verb(interpreter.grammar().core(reply))
                        .filter(verb -> verb.deed() == Deed.GO || verb.deed() == Deed.BACK)
                        .isPresent();
    }

    /** Whether a line that follows "Which file?" is a name rather than a new command. */
    public boolean isFileName(Tokens line) {
        Words words = Words.of(line);
        boolean isCommand = line.size() == 1
                && (beginsWithAVerb(words) || lexicon.direction(words).isPresent());
        return !isCommand && !line.raw().contains(" ");
    }

    private boolean picks(Words words, Words choice) {
        List<Thing> thing = scope.named(choice);
        return thing.size() == 1
                ? scope.meant(words).containsAll(thing)
                        || scope.meant(words.plus(choice)).equals(thing)
                : Name.stems(choice).containsAll(Name.stems(words));
    }

    private boolean beginsWithAVerb(Words words) {
        return !interpreter.grammar().sentences(words).isEmpty();
    }
}
