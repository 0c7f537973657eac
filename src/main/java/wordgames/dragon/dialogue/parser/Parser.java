package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Room;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Understands what the player types at one moment of a game. */
public final class Parser {
    /** Scripts match this at the start of every reply to input that could not be parsed. */
    public static final String NOT_UNDERSTOOD = "I don't understand";

    static final int LONGEST_SENTENCE = 40;

    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Interpreter interpreter;

    public Parser(Lexicon lexicon, Scene scene, Focus focus) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = new Scope(lexicon, scene);
        this.interpreter = new Interpreter(lexicon, scene, scope, focus);
    }

    /** The first sentence of a line, and the rest of the line. */
    public record Cut(Words sentence, Tokens rest) {}

    public Cut cut(Tokens line) {
        return new Chain(lexicon, scope, interpreter.grammar()).cut(line);
    }

    public Reading read(Words typed) {
        Words sentence = withoutHearer(typed);
        if (sentence.size() > LONGEST_SENTENCE) {
            String text =
                    NOT_UNDERSTOOD + " a sentence of more than " + LONGEST_SENTENCE + " words. Try a shorter one.";
            return Reading.refusal(text);
        }
        boolean byName = !sentence.equals(typed);
        boolean isCourtesy = byName
                && lexicon.vocabulary().verb(sentence).filter(Verb::isCourtesy).isPresent();
        Reading reading = interpreter.read(isCourtesy ? typed.without(Words.COMMA::equals) : sentence);
        Charity charity = new Charity(lexicon, scene, scope, interpreter);
        Reading kindest = reading.isDoubtful() ? charity.reconsider(sentence, reading) : reading;
        return withoutWayTaken(charity.saidToSomeone(sentence, byName, kindest).orElse(kindest));
    }

    /** After "walk along the street", "it" is something in the new place. Only a door stays worth speaking of. */
    private Reading withoutWayTaken(Reading reading) {
        if (!(reading.intent() instanceof Intent.Play play && play.move() instanceof Move.Go)) {
            return reading;
        }
        List<ThingId> doors = reading.about().stream()
                .filter(id -> scene.world().thing(id).lock().isPresent())
                .toList();
        return new Reading(reading.intent(), doors, reading.assumed());
    }

    /** Whether the sentence is mere talk, to be passed over when the line holds more: "It is cold. Go in." */
    public boolean isInPassing(Words sentence) {
        if (sentence.size() > LONGEST_SENTENCE) {
            return false;
        }
        Statements statements = new Statements(lexicon, interpreter.grammar());
        if (statements.isOne(sentence)) {
            // "I am taking the coal" is meant as an order, which only the kinder reading sees.
            boolean isUnderWay = sentence.upTo(2).is("i am")
                    && sentence.size() > 3
                    && sentence.get(2).endsWith("ing");
            Reading reading = isUnderWay ? read(sentence) : interpreter.read(sentence);
            return !reading.makesAMove() || reading.onlyLooks();
        }
        return statements.isFragment(sentence) && interpreter.read(sentence).isPuzzled();
    }

    /** The walk that must come first, in "bring the coal to Mrs Oddy" or "fetch the gown". */
    public Optional<Words> wayFor(Words sentence, Reading reading) {
        Words core = interpreter.grammar().core(sentence);
        boolean isErrand = lexicon.small().leading(WordClass.FETCHING, core) > 0
                || (core.upTo(1).is("take") && core.list().contains("to"));
        return isErrand && reading.intent() instanceof Intent.Puzzle puzzle && puzzle.absent()
                ? Optional.of(Words.of("go to")
                                .plus(puzzle.fault())
                                .plus(puzzle.gap().after()))
                        .filter(way -> interpreter.read(way).intent() instanceof Intent.Journey)
                : Optional.empty();
    }

    /** Without the name at the end of "here is your coal, Mrs Oddy". */
    private Words withoutHearer(Words words) {
        int comma = words.list().lastIndexOf(Words.COMMA);
        if (comma > 1
                && interpreter.grammar().withoutFillers(words.from(comma + 1)).isEmpty()) {
            Words shorter = withoutHearer(words.upTo(comma));
            return shorter.size() < comma ? shorter : words;
        }
        boolean callsByName = comma > 1 && scope.namesCreature(words.from(comma + 1));
        return callsByName ? words.upTo(comma) : words;
    }

    /** The command about a file that a line holds, if any, given the first sentence as {@link #cut} finds it. */
    public Optional<FileOrder> fileOrder(Tokens line, Words sentence) {
        return sentence.size() > LONGEST_SENTENCE
                ? Optional.empty()
                : new FileOrders(lexicon, interpreter).read(line, sentence);
    }

    public Answers answers() {
        return new Answers(lexicon, scope, interpreter);
    }

    /** The things that these words name among those that the player has seen, the ones in sight first. */
    public List<Thing> known(Words typed) {
        // "The key for this door" is not the door.
        int link = typed.from(1).list().stream()
                        .map(word -> lexicon.small().has(WordClass.PREPOSITION, word))
                        .toList()
                        .indexOf(true)
                + 1;
        Words phrase = link > 0 && lexicon.isNoun(typed.get(link - 1)) ? typed.upTo(link) : typed;
        for (int length = Math.min(phrase.size(), Scope.LONGEST_NAME); length > 0; length--) {
            for (int start = 0; start + length <= phrase.size(); start++) {
                Words part = phrase.from(start).upTo(length);
                List<Thing> inSight = scope.named(part);
                List<Thing> found = inSight.isEmpty() ? scope.remembered(part) : inSight;
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return scope.meant(phrase);
    }

    /** The rooms that these words name, among those that pass the test. */
    public List<Room> rooms(Words phrase, Predicate<Room> allowed) {
        return scope.rooms(phrase, allowed);
    }

    /** The things anywhere in the world that these words name, for an author's testing. */
    public List<Thing> anywhere(Words phrase) {
        return scene.world().things().stream()
                .filter(thing -> lexicon.name(thing).isCalled(scope.bare(phrase)))
                .toList();
    }
}
