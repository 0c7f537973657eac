package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.Thing;

/** The strict reading of a sentence: decides what kind it is, and passes it to the part that knows that kind. */
final class Interpreter {
    private final Grammar grammar;
    private final Scene scene;
    private final Scope scope;
    private final Nouns nouns;
    private final Trials trials;
    private final StockReplies stock;
    private final Travel travel;
    private final Speech speech;
    private final Passwords passwords;
    private final Destinations destinations;
    private final Places places;
    private final Clauses clauses;
    private final GameOrders gameOrders;
    private final Lexicon lexicon;

    Interpreter(Lexicon lexicon, Scene scene, Scope scope, Focus focus) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.nouns = new Nouns(lexicon, scene, scope, focus);
        this.trials = new Trials(lexicon.vocabulary(), scene);
        this.stock = new StockReplies(this::read);
        this.travel = new Travel(lexicon, scene, trials);
        this.places = new Places(lexicon, scene, scope);
        this.destinations = new Destinations(lexicon, scene, scope, travel, places);
        this.passwords = new Passwords(lexicon, scene, trials);
        this.speech = new Speech(lexicon, scene, scope, nouns, trials, stock);
        this.grammar =
                new Grammar(lexicon.vocabulary(), word -> scope.isNameWord(word) || passwords.isSignificant(word));
        this.clauses = new Clauses(
                lexicon,
                scene,
                scope,
                grammar,
                nouns,
                new Lists(lexicon.small(), scene, scope, nouns, focus),
                travel,
                new Detours(lexicon, scene, scope, travel, destinations),
                new UnnamedObjects(scene, scope, nouns, trials, stock, new Doings(scene, scope, nouns, trials, stock)),
                new Uses(scene, scope, trials, stock));
        this.gameOrders = new GameOrders(lexicon, scope, places, clauses, speech, stock);
    }

    Grammar grammar() {
        return grammar;
    }

    Optional<Reading> overheard(Words words) {
        return speech.overheard(words);
    }

    /** "Points" anywhere in a sentence suggests the score. */
    Optional<Reading> byCue(Words sentence) {
        return lexicon.vocabulary().cuedBy(sentence).map(this::read);
    }

    List<Thing> spokenOf(String pronoun) {
        return nouns.spokenOf(Words.of(pronoun));
    }

    /** Whether someone here who talks is among the last few things spoken of. */
    boolean isInConversation() {
        return nouns.lately().stream()
                .anyMatch(thing ->
                        scope.things().contains(thing) && scope.referent(thing).hasTopics());
    }

    boolean answersARiddle(Words words) {
        return IntStream.range(0, words.size())
                .anyMatch(at -> passwords.riddle(words.from(at)).isPresent());
    }

    boolean awaitsAPassword() {
        return passwords.awaitsAWord();
    }

    Optional<Reading> passwordAmong(Words words) {
        return passwords.among(words);
    }

    /** Tries each thing that the words could be, from the most particular to the most general. */
    Reading read(Words words) {
        Words core = grammar.core(words);
        List<Sentence> sentences = grammar.sentences(words);
        boolean isPlainCommand = !sentences.isEmpty() && isPlainCommand(sentences.get(0));
        boolean isWay = core.size() > 1
                && lexicon.beginsWithAWay(core)
                && (core.get(1).equals("the")
                        || (sentences.isEmpty() && scope.named(core).isEmpty()));
        Optional<Reading> particular = passwords
                .roomPhrase(words)
                .or(() -> passwords.roomPhrase(core))
                .or(() -> bareDirection(withoutBound(core)))
                .or(() -> isPlainCommand ? Optional.empty() : passwords.riddle(core))
                .or(() -> isWay ? Optional.of(read(Words.of("go").plus(core))) : Optional.empty())
                .or(() -> isPlainCommand || scope.named(core).isEmpty() || hidesAVerb(sentences, core)
                        ? Optional.empty()
                        : bareNoun(core));
        if (particular.isPresent()) {
            return particular.get();
        }
        Optional<Reading> verbal = firstUnderstood(sentences);
        if (verbal.isPresent() && !verbal.get().isPuzzled()) {
            return verbal.get();
        }
        return (verbal.isPresent() ? Optional.<Reading>empty() : bareNoun(core))
                .or(() -> lexicon.isRoomPhrase(core)
                        ? Optional.of(Reading.of(new Intent.Gesture("Nothing comes of that here.")))
                        : verbal)
                .orElseGet(() -> withoutVerb(words, core));
    }

    /** The "I want" of "I want the key" and the "sorry" of "sorry, rat" are more than openers, and "crank the clock" is no clock crank. */
    private static boolean hidesAVerb(List<Sentence> sentences, Words core) {
        return sentences.stream()
                .anyMatch(each -> each.verb().isCourtesy()
                        || (each.rest().upTo(1).is("the") && each.words().equals(core))
                        || each.verb().command().equals(Optional.of(GameCommand.FIND))
                        || (each.verb().deed() == Deed.TAKE
                                && each.said().size() > 1
                                && each.rest().equals(core)));
    }

    /** A word such as "look" or "map" keeps its meaning even where something is called so. */
    private static boolean isPlainCommand(Sentence sentence) {
        Verb verb = sentence.verb();
        return sentence.rest().isEmpty()
                && (verb.command().isPresent() || (verb.deed() != Deed.GESTURE && verb.deed() != Deed.NONE));
    }

    private Optional<Reading> bareDirection(Words words) {
        Command go = Command.alone(trials.verbOf("go").orElseThrow(), Words.of("go"));
        return travel.direction(words).map(direction -> travel.toward(go, direction));
    }

    private Optional<Reading> bareNoun(Words typed) {
        Words words = withoutBound(typed);
        boolean isTwoNames = words.size() > 2
                && grammar.hasInnerPreposition(words)
                && scope.meant(words).isEmpty()
                && places.visited(words).isEmpty();
        if (words.isEmpty() || nouns.isPronoun(words) || Command.isWith(words.upTo(1)) || isTwoNames) {
            return Optional.empty();
        } else if (lexicon.isSwitching(words)) {
            return Optional.of(read(Words.of("turn").plus(words)));
        } else if (places.isElsewhere(words)
                || places.isEntrance(words)
                || (!words.equals(typed) && read(Words.of("go to").plus(words)).travels())
                || (scope.meant(words).isEmpty()
                        && (!places.visited(words).isEmpty()
                                || places.onTheWayTo(words).isPresent()))) {
            return Optional.of(read(Words.of("go to").plus(words)));
        }
        Reading examining = read(Words.of("examine").plus(words));
        boolean known = !examining.isPuzzled()
                || (examining.isSettled() && words.list().stream().allMatch(lexicon::isNoun));
        return known ? Optional.of(examining) : Optional.empty();
    }

    private Reading withoutVerb(Words words, Words core) {
        if (core.isEmpty()) {
            return Reading.of(
                    new Intent.Remark("Go on: tell me what to do, such as \"look\", or type \"help\".", false));
        }
        String fault = core.list().stream()
                .filter(word ->
                        !lexicon.small().isGrammar(word) && !lexicon.small().has(WordClass.HELPER, word))
                .findFirst()
                .orElse(core.get(0));
        String example = scope.namesIn(core).stream()
                .findFirst()
                .map(name -> "use " + name)
                .orElse("take the key");
        String advice = ". Try a short command, such as \"look\" or " + English.quoted(example)
                + "; \"what can I do\" has ideas.";
        return Reading.of(
                Intent.Puzzle.unknown(fault, Gap.at(words, words.list().indexOf(fault)), advice));
    }

    /** The first reading that makes sense; failing that, what went wrong with the likeliest. */
    private Optional<Reading> firstUnderstood(List<Sentence> sentences) {
        Optional<Reading> likeliest = Optional.empty();
        for (Sentence sentence : sentences) {
            // These would make sense of anything, as "help" would of "help myself to a blorp".
            boolean takesAnything = sentence.verb().replyToAnything().isPresent()
                    || sentence.verb().command().equals(Optional.of(GameCommand.HELP));
            if (likeliest.isEmpty() || !takesAnything) {
                Reading reading = read(sentence);
                if (!reading.isPuzzled()) {
                    return Optional.of(reading);
                }
                likeliest = likeliest.or(() -> Optional.of(reading));
            }
        }
        return likeliest;
    }

    private Reading read(Sentence sentence) {
        Verb verb = sentence.verb();
        if (verb.command().isPresent()) {
            return gameOrders.read(
                    sentence,
                    verb.command().get(),
                    !grammar.withoutFillers(sentence.rest()).isEmpty());
        }
        if (sentence.said().is("i") && !sentence.rest().isEmpty()) {
            return withoutVerb(sentence.words(), sentence.rest());
        }
        if (isErrand(sentence)) {
            Words place = sentence.rest().from(1);
            boolean visits =
                    lexicon.small().is(WordClass.VISITING, sentence.rest().upTo(1)) && places.isEntrance(place);
            return read(visits ? Words.of("go to").plus(place) : sentence.rest());
        } else if (destinations.isVisit(sentence.said(), sentence.rest())) {
            return read(Words.of("go to").plus(sentence.rest()));
        }
        Optional<Words> showing = verb.reply(List.of("shows"))
                .map(Words::of)
                .filter(name -> !scope.named(name).isEmpty());
        if (showing.isPresent()) {
            return read(Words.of("examine").plus(showing.get()));
        }
        Optional<Reading> aimed = travel.direction(sentence.rest()).flatMap(way -> aimed(sentence, way));
        if (aimed.isPresent()) {
            return aimed.get();
        }
        Reading reading = switch (verb.deed()) {
            case TALK -> speech.talk(sentence);
            case SAY -> speech.say(sentence);
            case EXAMINE -> gameOrders.lookedAt(sentence).orElseGet(() -> clauses.read(sentence));
            default -> clauses.read(sentence);
        };
        boolean aimless = reading.isPuzzled() || (verb.deed() == Deed.NONE && reading.isQuestion());
        return aimless ? regardless(sentence).orElse(reading) : reading;
    }

    /** In "go get the lamp", the going is beside the point. */
    private boolean isErrand(Sentence sentence) {
        Words rest = sentence.rest();
        return sentence.said().is("go")
                && places.visited(rest).isEmpty()
                && scope.named(rest).isEmpty()
                && grammar.sentences(rest).stream()
                        .anyMatch(deed -> !deed.verb().isMotion()
                                && !deed.rest().isEmpty()
                                && deed.verb().replyToAnything().isEmpty());
    }

    /** Some verbs make sense whatever follows them: "wait for dawn", "write a sonnet". */
    private Optional<Reading> regardless(Sentence sentence) {
        Verb verb = sentence.verb();
        Command alone = Command.alone(verb, sentence.said());
        if (verb.deed() == Deed.WAIT && !lexicon.keywords(sentence.rest()).isEmpty()) {
            return Optional.of(clauses.alone(alone)
                    .assuming("waiting one turn, not " + quoted(sentence.rest())
                            + "; if nothing comes of it, \"hint\" may say why"));
        } else if (verb.deed() == Deed.WAIT || verb.deed() == Deed.FLEE) {
            return Optional.of(clauses.alone(alone));
        }
        return passwords
                .among(sentence.rest())
                .filter(any -> verb.actsOnTheWorld())
                .or(() -> stock.regardless(sentence))
                .map(reply -> reply.intent() instanceof Intent.Gesture
                        ? Optional.of(clauses.alone(alone))
                                .filter(Reading::succeeds)
                                .orElse(reply)
                        : reply);
    }

    /** A verb with a direction: "walk north", "look up". */
    private Optional<Reading> aimed(Sentence sentence, Direction direction) {
        Command command = Command.alone(sentence.verb(), sentence.said());
        Verb verb = sentence.verb();
        boolean hasExit = scene.exit(direction).isPresent();
        if (verb.deed() == Deed.EXAMINE && !hasExit && (direction == Direction.UP || direction == Direction.DOWN)) {
            return Optional.of(read(Words.of(direction == Direction.UP ? "examine ceiling" : "examine floor")));
        } else if (verb.deed() == Deed.EXAMINE) {
            return Optional.of(trials.only(command, new Move.LookToward(direction)));
        }
        if (direction == Direction.IN
                && !hasExit
                && sentence.words().list().contains("back")
                && !travel.toward(command, direction).succeeds()
                && scene.state().pace().cameFrom() instanceof RoomId) {
            return Optional.of(read(Words.of("back")));
        }
        // "Swim north" is a walk where there is an exit, and keeps its own reply where there is none.
        boolean walks = verb.isMotion() || (verb.crossesPortals() && (hasExit || !verb.hasWordsAlone()));
        return walks ? Optional.of(travel.toward(command, direction)) : Optional.empty();
    }

    /** The sentence in the game's own words, so that "my hat" names the cap. */
    Words reworded(Words sentence) {
        return new Rewording(lexicon, scene, scope, grammar).of(sentence);
    }

    /** "East" of "east it is". */
    private Words withoutBound(Words words) {
        return words.upTo(words.size() - lexicon.small().trailing(WordClass.BOUND, words.from(1)));
    }
}
