package wordgames.dragon.dialogue.parser;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * Fills in what a sentence leaves to the earlier ones of its line: "There is a dragon? Tell me about it."
 */
public final class Allusions {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Interpreter interpreter;
    private final Function<Words, Reading> reader;

    Allusions(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter, Function<Words, Reading> reader) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.interpreter = interpreter;
        this.reader = reader;
    }

    /** The talk reworded and respelt. */
    public Words reworded(Words talk) {
        return new Slips(lexicon, scene, scope, interpreter).respelled(interpreter.reworded(talk));
    }

    /** The sentence with what it takes from the line's last order, and from the talk since as {@link #reworded} gives it. */
    public Words resolve(Words sentence, Words talk, Words order) {
        if (talk.plus(order).isEmpty()
                || Math.max(sentence.size(), Math.max(talk.size(), order.size())) > Parser.LONGEST_SENTENCE) {
            return sentence;
        }
        List<Words> names = scope.namesIn(talk);
        Reading plain = reader.apply(sentence);
        List<Words> unseen = unseen(sentence, plain, talk, names).toList();
        return Stream.of(
                        there(sentence, names),
                        inside(sentence, talk),
                        means(plain, scope.namesIn(talk.plus(order))),
                        unseen.stream())
                .flatMap(candidates -> candidates)
                .filter(words -> reader.apply(words).succeeds())
                .findFirst()
                .or(() -> unseen.stream()
                        .filter(words -> missesSomeone(reader.apply(words)))
                        .findFirst())
                .orElse(sentence);
    }

    private boolean missesSomeone(Reading reading) {
        return reading.intent() instanceof Intent.Puzzle puzzle
                && puzzle.absent()
                && lexicon.isCreature(puzzle.fault());
    }

    /** "Things get lost in sofas. May I look there?", or "I shall have a look." */
    private Stream<Words> there(Words sentence, List<Words> names) {
        boolean looks = (sentence.list().contains("there") || sentence.indexOf(Words.of("a look")) > 0)
                && lexicon.vocabulary()
                        .verb(interpreter.grammar().core(sentence))
                        .filter(Verb::looks)
                        .isPresent();
        return looks && !names.isEmpty()
                ? Stream.of(Words.of("search").plus(names.get(names.size() - 1)))
                : Stream.empty();
    }

    /** "There is the bakery. I shall go in." */
    private Stream<Words> inside(Words sentence, Words talk) {
        return lexicon
                .vocabulary()
                .verb(interpreter.grammar().core(sentence))
                .filter(verb -> verb.deed() == Deed.ENTER)
                .flatMap(any -> new Errands(lexicon, scene, scope, interpreter).placeIn(talk))
                .map(Words.of("go to")::plus)
                .filter(walk -> scene.exit(Direction.IN).isEmpty())
                .stream();
    }

    /** "I have the seal, so I will stamp the warrant", "I found some coal. Here you go." */
    private Stream<Words> means(Reading reading, List<Words> names) {
        return reading.intent() instanceof Intent.Question question
                        && question.choices().isEmpty()
                ? names.stream()
                        .filter(scope::isCarried)
                        .map(question.gap()::fill)
                        .filter(this::isPeaceful)
                : Stream.empty();
    }

    private boolean isPeaceful(Words words) {
        return interpreter
                        .grammar()
                        .verbOf(words)
                        .filter(verb -> verb.deed() != Deed.ATTACK)
                        .isPresent()
                || Collections.disjoint(reader.apply(words).about(), scene.creatures());
    }

    /** "The Treasurer may have it. Go and see him." Pronouns otherwise mean only what has been seen. */
    private Stream<Words> unseen(Words sentence, Reading plain, Words talk, List<Words> inSight) {
        Words words = interpreter.grammar().withoutFillers(sentence);
        if (words.size() < 2 || plain.acts()) {
            return Stream.empty();
        }
        int at = IntStream.range(1, words.size())
                .filter(index -> Focus.isPersonal(words.get(index)))
                .findFirst()
                .orElse(words.size() - 1);
        boolean isPersonal = Focus.isPersonal(words.get(at));
        boolean alludes = lexicon.small().has(WordClass.PRONOUN, words.get(at))
                && inSight.stream().allMatch(name -> scope.namesCreature(name) != isPersonal);
        return talk.list().stream()
                .filter(word -> alludes
                        && lexicon.isContentNoun(word)
                        && !scope.isNameWord(word)
                        && (lexicon.isCreature(word) || !isPersonal))
                .map(Words.of("the")::plus)
                .map(Gap.at(words, at)::fill);
    }

    /** A question as it is put to whoever was greeted, or to anyone here who talks if it stands in quotation marks. */
    public Words putTo(Optional<ThingId> hearer, Words sentence) {
        List<Thing> talkers = scene.creatures().stream()
                .filter(id -> hearer.map(id::equals).orElse(true))
                .map(scene.world()::thing)
                .filter(thing -> scope.referent(thing).hasTopics())
                .toList();
        boolean isOpen = talkers.size() == 1
                && !Address.of(sentence, scope, interpreter.grammar()).isNamed();
        return isOpen ? scope.uniqueName(talkers.get(0)).plus(Words.COMMA).plus(sentence) : sentence;
    }

    /** Whether the words only introduce a speech: "I say", "I ask him". */
    public boolean isReporting(Words sentence) {
        return interpreter.grammar().sentences(sentence).stream()
                .limit(1)
                .anyMatch(clause -> (clause.verb().says() || clause.verb().deed() == Deed.TALK)
                        && lexicon.keywords(clause.rest()).list().stream().allMatch(scope::isNameWord));
    }

    /** "Can you help me up the hill", unlike "can you open the box", asks for nothing that the player could do. */
    public boolean isPlea(Words sentence) {
        if (lexicon.small().begins(WordClass.REQUEST, sentence)) {
            return !interpreter.read(sentence).succeeds();
        }
        boolean demands = interpreter
                        .grammar()
                        .verbOf(sentence)
                        .filter(verb -> verb.deed() == Deed.GIVE)
                        .isPresent()
                && !lexicon.small().isAmong(WordClass.SUBJECT, sentence);
        return demands && interpreter.read(sentence).isPuzzled();
    }

    /** "The word is swordfish! Go back and type it in." */
    public Optional<Words> password(Words sentence, Words line) {
        boolean saysIt = interpreter.grammar().sentences(sentence).stream()
                .anyMatch(clause -> (clause.verb().says() || clause.verb().deed() == Deed.USE)
                        && lexicon.small().begins(WordClass.PRONOUN, clause.rest()));
        return Optional.of(Words.of("say").plus(line))
                .filter(any -> saysIt && interpreter.passwordAmong(line).isPresent());
    }

    /** "Maybe the mayor has a key? Go up and ask her." */
    public Optional<Words> asked(Words sentence, Words talk) {
        Words core = interpreter.grammar().core(sentence);
        Words subject = lexicon.keywords(talk).without(word -> scope.namesCreature(Words.of(word)));
        boolean onlyAsks =
                core.upTo(1).is("ask") && (core.size() == 1 || (core.size() == 2 && Focus.isPersonal(core.last())));
        return Optional.of(Words.of("ask about").plus(subject))
                .filter(any -> onlyAsks && interpreter.overheard(subject).isPresent());
    }

    /** The last order's verb, for things named after it: "Search the room: the jar and the urn", "and the box too". */
    public Optional<Words> listed(Words sentence, Words order) {
        Words names = interpreter.grammar().core(sentence);
        boolean isAdded = sentence.last().equals("too") && scope.namesIn(names).size() == 1;
        boolean isList = (isAdded || scope.namesIn(names).size() > 1)
                && names.list().stream()
                        .allMatch(word -> scope.isNameWord(word)
                                || Chain.isJoint(word)
                                || lexicon.small().has(WordClass.ARTICLE, word));
        return interpreter.grammar().sentences(order).stream()
                .limit(1)
                .filter(last -> isList
                        && (last.verb().looks() || (isAdded && !last.verb().rash())))
                .map(last -> last.said().plus(names))
                .findFirst();
    }
}
