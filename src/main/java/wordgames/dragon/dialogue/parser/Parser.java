package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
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
    private final Moods moods;

    public Parser(Lexicon lexicon, Scene scene, Focus focus) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = new Scope(lexicon, scene);
        this.interpreter = new Interpreter(lexicon, scene, scope, focus);
        this.moods = new Moods(lexicon, scope, interpreter.grammar());
    }

    public Cut cut(Tokens line) {
        return new Chain(lexicon, scope, interpreter).cut(line);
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
        // "Toad, I need to get into the cellar" is not yet a walk there.
        boolean isOnlySaid =
                address.isNamed() && strict.intent() instanceof Intent.Journey && lexicon.isRequest(sentence);
        if (isOnlySaid) {
            return interpreter.read(
                    Words.of("ask").plus(address.hearer()).plus("about").plus(sentence));
        } else if (strict.acts()) {
            return withoutWayTaken(strict);
        }
        Reading kindest = strict.isDoubtful()
                ? new Charity(lexicon, scene, scope, interpreter, moods).reconsider(sentence, strict)
                : strict;
        return withoutWayTaken(new Audience(lexicon, scene, scope, interpreter)
                .reply(address, moods.of(sentence), kindest)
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
        if (sentence.size() > LONGEST_SENTENCE) {
            return false;
        } else if (moods.of(sentence) != Mood.REMARK) {
            return isFlourish(sentence, ending);
        }
        Address address = Address.of(sentence, scope, interpreter.grammar());
        boolean putsItToSomeone = ending == Cut.Ending.ASKED && sentence.list().contains("you");
        if (address.isNamed() || putsItToSomeone || lexicon.small().isAmong(WordClass.OFFERING, sentence)) {
            return !read(sentence).makesAMove();
        }
        Reading reading = interpreter.read(sentence);
        boolean isAnswer = reading.isAsking() && interpreter.answersARiddle(sentence);
        return !isAnswer && (!reading.acts() || moods.isPutOff(sentence));
    }

    /** What only looks like an order: "Jackpot!", "Wait!", "let us try diplomacy", "feeling brave". */
    private boolean isFlourish(Words sentence, Cut.Ending ending) {
        Words core = interpreter.grammar().core(sentence);
        Optional<Verb> verb = Vocabulary.shared().verb(core.isEmpty() ? sentence.from(sentence.size() - 1) : core);
        if (core.isEmpty()) {
            return ending != Cut.Ending.PLAIN
                    || verb.flatMap(Verb::replyToAnything).isPresent();
        }
        if (lexicon.stemOfParticiple(sentence.get(0)).isPresent()) {
            return !read(sentence).acts();
        }
        boolean isCry = core.size() == 1
                && verb.isEmpty()
                && (ending != Cut.Ending.PLAIN
                        || lexicon.knows(core.get(0))
                        || lexicon.vocabulary()
                                .verb(sentence.upTo(1))
                                .filter(Verb::isInterjection)
                                .isPresent());
        boolean isAboutNothing = core.list().stream()
                        .allMatch(
                                word -> !lexicon.isNoun(word) || lexicon.small().isGrammar(word))
                && !core.list().contains("the")
                && moods.isNarrated(sentence);
        if (!isCry && !isAboutNothing) {
            // "Fish paste" begins with a verb only by chance.
            return lexicon.isNoun(core.get(0))
                    && core.size() > 1
                    && core.size() < 4
                    && lexicon.small().leading(WordClass.ARTICLE, core.from(1)) == 0
                    && scope.namesIn(core.from(1)).isEmpty()
                    && read(sentence).intent() instanceof Intent.Gesture;
        }
        Reading reading = read(sentence);
        return reading.isPuzzled()
                || (reading.isQuestion() && (isCry || !reading.assumed().isEmpty()));
    }

    public boolean isQuestion(Words sentence) {
        return sentence.size() <= LONGEST_SENTENCE && moods.of(sentence) == Mood.QUESTION;
    }

    /** The sentences that get an errand done, if it needs a walk first: "bring the coal to Mrs Oddy". */
    public List<Words> errand(Words sentence, Reading reading) {
        return new Errands(lexicon, scene, scope, interpreter).steps(sentence, reading);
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
                // "The tin key" is not the black one, nor "the clock crank" a clock.
                boolean isOfAnotherSort = (start > 0
                                && lexicon.isNoun(phrase.get(start - 1))
                                && !lexicon.small().knows(phrase.get(start - 1)))
                        || (start + length < phrase.size()
                                && lexicon.isNameWord(phrase.get(start + length))
                                && !part.last().endsWith("s"));
                if (!found.isEmpty() && !isOfAnotherSort) {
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

    public Words keywords(Words words) {
        return lexicon.keywords(words);
    }

    /** The things, seen or not, that are named among the words. */
    public List<ThingId> mentioned(Words words) {
        Words name = words.without(word -> !lexicon.isNameWord(word));
        return name.isEmpty()
                ? List.of()
                : anywhere(name).stream().map(Thing::id).toList();
    }

    /** The things anywhere in the world that these words name, for an author's testing. */
    public List<Thing> anywhere(Words phrase) {
        return scene.world().things().stream()
                .filter(thing -> lexicon.name(thing).isCalled(scope.bare(phrase)))
                .toList();
    }
}
