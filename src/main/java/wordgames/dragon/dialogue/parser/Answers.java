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
        int comma = typed.list().indexOf(Words.COMMA);
        boolean hasTail =
                comma > 0 && !interpreter.grammar().core(typed.upTo(comma)).isEmpty();
        // "The brass one, the one that I just found", "the key from the safe".
        return completeWith(question, typed)
                .or(() -> completeWith(question, interpreter.reworded(typed)))
                .or(() -> hasTail ? completeWith(question, typed.upTo(comma)) : Optional.empty())
                .or(() -> toolIn(typed)
                        .or(() -> toolIn(typed.from(comma + 1)))
                        .filter(any -> question.gap().wantsATool())
                        .map(question.gap()::fill));
    }

    private Optional<Words> completeWith(Intent.Question question, Words typed) {
        Words core = interpreter.grammar().core(typed);
        boolean namesNothing = core.isEmpty()
                && !typed.list().contains("first")
                && !lexicon.small().is(WordClass.SUBJECT, typed)
                && !typed.is("you");
        if (namesNothing
                || lexicon.small().begins(WordClass.DECLINING, typed)
                || lexicon.small().begins(WordClass.DECLINING, core)) {
            return Optional.empty();
        }
        Words reply = core.isEmpty()
                        || (beginsWithAVerb(core) && scope.named(core).isEmpty())
                        || lexicon.direction(core).isPresent()
                ? typed
                : core;
        Words bare = scope.bare(typed);
        // "First" is a filler anywhere else.
        Words words = bare.upTo(1).is("first")
                ? bare.upTo(1)
                : scope.bare(interpreter.grammar().withoutFillers(reply));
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
        List<Words> sized = choices.stream()
                .filter(choice -> scope.named(choice).stream().anyMatch(thing -> lexicon.isOfThatSize(thing, words)))
                .toList();
        List<Words> chosen = sized.size() == 1
                ? sized
                : choices.stream().filter(choice -> picks(words, choice)).toList();
        if (chosen.size() == 1) {
            return Optional.of(question.gap().fill(chosen.get(0)));
        } else if (choices.size() > 1 && lexicon.small().is(WordClass.ALL, words)) {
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

    /** "Yes", and "yes, please do", but not "yes, go north". */
    public boolean isYes(Words reply) {
        return Stream.of(reply, interpreter.grammar().withoutFillers(reply))
                .flatMap(words -> lexicon.vocabulary().wordingsAtStartOf(words).stream()
                        .filter(wording -> wording.verb().name().equals("yes")
                                || lexicon.small().is(WordClass.ASSENTING, words))
                        .map(wording -> words.from(wording.before().size())))
                .anyMatch(rest ->
                        !interpreter.read(rest).makesAMove() && !lexicon.small().isAmong(WordClass.NEGATION, rest));
    }

    public boolean isGoThere(Words reply) {
        return reply.size() > 1
                && reply.list().contains("there")
                && !lexicon.small().is(WordClass.STATEMENT, reply)
                && lexicon.vocabulary()
                        .verb(interpreter.grammar().core(reply))
                        .filter(verb -> verb.deed() == Deed.GO
                                || verb.deed() == Deed.BACK
                                || interpreter.grammar().core(reply).is("try"))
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

    /** "Where, though?", "more". */
    public boolean asksForMore(Words reply) {
        int length = lexicon.small().leading(WordClass.PRESSING, reply);
        return (length > 0
                        && interpreter
                                .grammar()
                                .withoutFillers(reply.from(length))
                                .isEmpty())
                || lexicon.small().is(WordClass.PRESSING, interpreter.grammar().core(reply))
                || lexicon.small().trailing(WordClass.PRESSING, reply) > 2
                || interpreter.grammar().core(reply).upTo(2).is("where in");
    }

    /** The thing carried with which the words begin, if they have no verb but "use" or "try". */
    private Optional<Words> toolIn(Words typed) {
        List<Sentence> sentences = interpreter.grammar().sentences(typed);
        boolean uses = !sentences.isEmpty() && sentences.get(0).verb().deed() == Deed.USE;
        SmallWords small = lexicon.small();
        Words proposed = small.skip(WordClass.SUPPOSING, interpreter.grammar().core(typed));
        Words said = uses ? sentences.get(0).rest() : small.skip(WordClass.PREPOSITION, proposed);
        Words rest = scope.bare(small.skip(WordClass.ALL, said));
        return scope.namesIn(rest).stream()
                .limit(1)
                .filter(name -> rest.startsWith(name)
                        && scope.isCarried(name)
                        && (uses
                                ? rest.equals(name)
                                : sentences.stream()
                                        .allMatch(each -> each.verb().isSmallTalk())))
                .findFirst();
    }

    /** "Stroll up there", "take me back there", "let us check". */
    public boolean mayBeGoThere(Words reply) {
        Grammar grammar = interpreter.grammar();
        SmallWords small = lexicon.small();
        boolean goes = reply.list().contains("there")
                ? grammar.sentences(reply.without(List.of("there", "next", "back", "me")::contains)).stream()
                        .anyMatch(order -> (order.verb().isMotion() || reply.indexOf(Words.of("take me")) >= 0)
                                && small.isAllSmall(order.rest()))
                : reply.upTo(2).is("let us") && small.is(WordClass.VISITING, grammar.core(reply));
        return goes && (reply.list().contains("back") || !namesAWay(reply));
    }

    /** "Go down there", where a way leads down, though it be locked. */
    private boolean namesAWay(Words reply) {
        Reading plain = interpreter.read(reply);
        return plain.fits() && !plain.isQuestion() && !plain.onlyLooks();
    }
}
