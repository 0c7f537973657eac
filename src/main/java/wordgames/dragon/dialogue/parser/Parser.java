package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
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
    private final Moods moods;

    public Parser(Lexicon lexicon, Scene scene, Focus focus) {
        this.lexicon = lexicon;
        this.scene = scene;

        this.scope = new Scope(lexicon, scene);
        this.interpreter = new Interpreter(lexicon, scene, scope, focus);
        this.moods = new Moods(lexicon, scope, interpreter.grammar());
    }

    public Cut cut(Tokens line) {
        return new Chain(lexicon, scope, interpreter, moods).cut(line);
    }

    public Reading read(Words typed) {
        if (typed.size() > LONGEST_SENTENCE) {
            String text =
                    NOT_UNDERSTOOD + " a sentence of more than " + LONGEST_SENTENCE + " words. Try a shorter one.";
            return Reading.refusal(text);
        }
        Address address = Address.of(typed, scope, interpreter.grammar());
        Words sentence = address.words();
        boolean isCourtesy =
                lexicon.vocabulary().verb(sentence).filter(Verb::isCourtesy).isPresent();
        Reading strict = interpreter.read(isCourtesy ? sentence.plus(address.hearer()) : sentence);
        Audience audience = new Audience(lexicon, scene, scope, interpreter);
        if (strict.acts()) {
            return audience.plea(address, strict, strict).orElseGet(() -> withoutWayTaken(strict));
        }
        Charity charity = new Charity(lexicon, scene, scope, interpreter, moods);
        Reading kindest =
                strict.isDoubtful() || charity.seeksASlip(strict) ? charity.reconsider(sentence, strict) : strict;
        Address respelled = strict.isDoubtful() && !scene.creatures().isEmpty()
                ? new Address(address.hearer(), new Slips(lexicon, scene, scope, interpreter).respelled(sentence))
                : address;
        return withoutWayTaken(audience.plea(respelled, strict, kindest)
                .or(() -> audience.reply(respelled, moods.of(sentence), kindest))
                .orElse(kindest));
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
    public boolean isInPassing(Words sentence, Cut.Ending ending) {
        return sentence.size() <= LONGEST_SENTENCE
                && new Asides(lexicon, scope, interpreter, moods, this::read).include(sentence, ending);
    }

    public boolean isQuestion(Words sentence) {
        return sentence.size() <= LONGEST_SENTENCE && moods.of(sentence) == Mood.QUESTION;
    }

    /** The sentences that get an errand done, if it takes several: "bring the coal to Mrs Oddy", "loot the chest". */
    public List<Words> errand(Words sentence, Reading reading, Words before) {
        return sentence.size() > LONGEST_SENTENCE
                ? List.of()
                : new Unpacking(lexicon, scene, scope, interpreter)
                        .steps(sentence, reading)
                        .orElseGet(
                                () -> new Errands(lexicon, scene, scope, interpreter).steps(sentence, reading, before));
    }

    /** The words, if any, that name a place elsewhere which the player knows of. */
    public Optional<Words> placeIn(Words sentence) {
        return sentence.size() > LONGEST_SENTENCE
                ? Optional.empty()
                : new Errands(lexicon, scene, scope, interpreter).placeIn(sentence);
    }

    /** The command about a file that a line holds, if any, given the first sentence as {@link #cut} finds it. */
    public Optional<FileOrder> fileOrder(Tokens line, Words sentence) {
        return sentence.size() > LONGEST_SENTENCE
                ? Optional.empty()
                : new FileOrders(lexicon, interpreter).read(line, sentence);
    }

    public Allusions allusions() {
        return new Allusions(lexicon, scene, scope, interpreter, this::read);
    }

    /** Whether the sentence has the shape of an order. */
    public boolean isOrder(Words sentence) {
        return sentence.size() > LONGEST_SENTENCE || moods.of(sentence) == Mood.ORDER;
    }

    /** Whether words that are said aloud ask nothing and come to nothing: "Make your note, then." */
    public boolean isRetort(Words speech) {
        if (isQuestion(speech) || lexicon.isRequest(speech)) {
            return false;
        }
        Reading reading = read(speech);
        return reading.isPuzzled() || reading.intent() instanceof Intent.Gesture;
    }

    public boolean isBaffling(Words sentence) {
        return read(sentence).intent() instanceof Intent.Puzzle puzzle && !puzzle.absent();
    }

    /** Who the sentence greets, if it is a greeting. */
    public Optional<ThingId> greeted(Words sentence) {
        return interpreter.grammar().verbOf(sentence).filter(Verb::isCourtesy).stream()
                .flatMap(any -> read(sentence).about().stream())
                .filter(scene.creatures()::contains)
                .findFirst();
    }

    public Mentions mentions() {
        return new Mentions(lexicon, scene, scope);
    }

    public Corrections corrections() {
        return new Corrections(lexicon, scope, interpreter);
    }

    /** Whether the sentence ends by asking to be done twice. */
    public boolean isDoubled(Words sentence) {
        return lexicon.small().isAmong(WordClass.TWICE, sentence.from(Math.max(1, sentence.size() - 2)));
    }

    public Answers answers() {
        return new Answers(lexicon, scope, interpreter);
    }

    /** Whether the sentence only says what the walk after it is for: "Now I can open the safe. Go back to the office." */
    public boolean isReasonFor(Words sentence, Tokens rest) {
        return sentence.size() <= LONGEST_SENTENCE
                && (lexicon.small().isAmong(WordClass.PLANNING, sentence)
                        ? interpreter.read(sentence).intent() instanceof Intent.Puzzle puzzle && puzzle.absent()
                        : sentence.last().equals("time")
                                && interpreter.grammar().sentences(sentence).isEmpty())
                && isWalk(cut(rest).sentence());
    }

    public boolean isWalk(Words sentence) {
        return interpreter.grammar().isWalk(sentence);
    }
}
