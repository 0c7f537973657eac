package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.vocabulary.WordClass.PREPOSITION;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Thing;

/** Works out who is being spoken to, and about what. */
final class Speech {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Nouns nouns;
    private final Trials trials;
    private final StockReplies stock;
    private final Topics topics;
    private final Passwords passwords;

    Speech(Lexicon lexicon, Scene scene, Scope scope, Nouns nouns, Trials trials, StockReplies stock) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.nouns = nouns;
        this.trials = trials;
        this.stock = stock;
        this.topics = new Topics(lexicon, scene, scope, nouns);
        this.passwords = new Passwords(lexicon, scene, trials);
    }

    /** "Ask the ghost about the key", "talk to him", "ask about the key", "tell ghost bottle". */
    Reading talk(Sentence sentence) {
        Command command = Command.alone(sentence.verb(), sentence.said());
        Words rest = sentence.rest();
        if (rest.upTo(1).is("about") || rest.upTo(1).is("for")) {
            return toAnyone(command, rest.from(1));
        } else if (sentence.said().last().equals("that")) {
            return toAnyone(command, rest);
        } else if (sentence.said().is("ask")
                && !scene.creatures().isEmpty()
                && (lexicon.small().begins(WordClass.ASKING, rest)
                        || lexicon.small().begins(WordClass.WHETHER, rest))) {
            return toAnyone(command, rest);
        }
        Words words = lexicon.small().skip(PREPOSITION, rest);
        if (words.isEmpty()) {
            return toAnyone(command, words);
        }
        int end = words.get(0).equals("me") && words.size() > 1 ? 0 : nameLength(words);
        Words subject = isOnlyThePlace(words.from(end)) ? Words.NONE : words.from(end);
        if (end == 0) {
            int name = untilPreposition(words);
            Optional<Reading> asked = name == words.size() ? overheard(words) : Optional.empty();
            return asked.orElseGet(() -> nouns.missing(words.upTo(name), new Gap(sentence.said(), words.from(name))));
        }
        return nouns.resolve(
                words.upTo(end), new Gap(sentence.said(), subject), hearer -> address(command, hearer, subject));
    }

    /** "In his office" is where the talk is had, and not what it is about. */
    private boolean isOnlyThePlace(Words subject) {
        return subject.size() > 1
                && lexicon.small().has(WordClass.LOCATING, subject.get(0))
                && scope.isThisRoom(lexicon.keywords(subject.from(1)));
    }

    private int untilPreposition(Words words) {
        return IntStream.range(1, words.size())
                .filter(at -> lexicon.small().begins(PREPOSITION, words.from(at)))
                .findFirst()
                .orElse(words.size());
    }

    /** How many words at the front name the hearer. */
    private int nameLength(Words words) {
        for (int end = Math.min(untilPreposition(words), Scope.LONGEST_NAME); end > 0; end--) {
            if (scope.namesCreature(words.upTo(end))) {
                return end;
            }
        }
        for (int end = untilPreposition(words); end > 0; end--) {
            Words name = words.upTo(end);
            if ((nouns.isPronoun(name)
                            && !(words.size() > 1
                                    && lexicon.small().has(WordClass.ARTICLE, name.get(0))
                                    && lexicon.isNoun(words.get(1))))
                    || scope.meant(name).stream()
                            .anyMatch(thing -> !(thing instanceof Portal)
                                    || !scope.named(name).isEmpty())
                    || scope.background(name).isPresent()) {
                return end;
            }
        }
        return 0;
    }

    /** "Say hello", "answer echo", "say sorry to the dragon". */
    Reading say(Sentence sentence) {
        Command command = Command.alone(sentence.verb(), sentence.said());
        Words words = sentence.rest();
        int to = words.list().lastIndexOf("to");
        if (words.isEmpty()) {
            return Reading.question("What do you want to say?", sentence.said());
        } else if (to >= 0 && nameLength(words.from(to + 1)) > 0) {
            Words hearer = words.from(to + 1).upTo(nameLength(words.from(to + 1)));
            Words spoken = to > 0 ? words.upTo(to) : words.from(1 + hearer.size());
            return passwords
                    .among(spoken)
                    .or(() -> passwords.roomPhrase(sentence.said().plus(spoken)))
                    .orElseGet(() -> nouns.resolve(
                            hearer,
                            new Gap(sentence.said().plus(spoken).plus("to"), Words.NONE),
                            thing -> address(command, thing, spoken)));
        }
        // "Is it a bottle?" answers a riddle, but is otherwise no order to speak.
        boolean isGuess = lexicon.small().leading(WordClass.QUESTION, sentence.words())
                        + lexicon.small().leading(WordClass.STATEMENT, sentence.words())
                > 0;
        if (isGuess && !passwords.awaitsAnAnswer()) {
            return passwords
                    .among(words)
                    .or(() -> overheard(words))
                    .orElseGet(() -> stock.parse(Words.of("that is so")));
        }
        return passwords
                .among(words)
                .orElseGet(() -> scene.creatures().isEmpty()
                        ? Reading.of(new Intent.Gesture("You say " + English.quoted(words) + ". Nobody answers."))
                        : toAnyone(command, words));
    }

    private Reading toAnyone(Command command, Words subject) {
        List<Thing> present =
                scene.creatures().stream().map(scene.world()::thing).toList();
        List<Thing> knowing = present.stream()
                .filter(creature -> topics.of((Monster) creature, subject).isPresent())
                .toList();
        if (present.isEmpty()) {
            return Reading.refusal("There is nobody here to talk to.");
        }
        Gap gap = new Gap(
                Words.of("ask"), subject.isEmpty() ? subject : Words.of("about").plus(subject));
        List<Thing> talkers = present.stream()
                .filter(creature -> scope.referent(creature).hasTopics())
                .toList();
        List<Thing> spokenTo =
                nouns.lately().stream().limit(1).filter(present::contains).toList();
        List<Thing> likely = Stream.of(knowing, spokenTo, talkers)
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(present);
        Function<Referent, Reading> ask = hearer -> address(command, hearer, subject);
        return Optional.of(nouns.with(likely.get(0), ask))
                .filter(reading -> likely.size() == 1
                        && !(reading.isAsking() && reading.assumed().isEmpty()))
                .orElseGet(() -> nouns.assume(likely, gap, ask));
    }

    private Reading address(Command command, Referent hearer, Words subject) {
        Optional<String> topic = hearer.thing() instanceof Monster monster
                ? topics.isMetByTheOpening(monster, subject) ? Optional.of("") : topics.of(monster, subject)
                : Optional.empty();
        Words about = lexicon.small().skip(PREPOSITION, subject);
        if (topic.isEmpty() && !about.isEmpty() && hearer.thing() instanceof Monster monster) {
            boolean wasTold =
                    command.verb().deed() == Deed.SAY || command.said().is("tell");
            topic = wasTold ? topic : topics.nearest(monster, about);
            Optional<Reading> other = courtesy(about, hearer);
            if (other.isEmpty() && topic.isEmpty()) {
                other = topics.atALoss(monster, hearer, about, wasTold);
            }
            if (other.isPresent()) {
                return other.get();
            }
        }
        Optional<Move> ask = hearer.thing() instanceof Monster monster
                ? Optional.of(new Move.Ask(monster.id(), topic.orElse("")))
                : Optional.empty();
        List<Trials.Target> targets = hearer.thing() == null || topic.isPresent()
                ? List.of()
                : List.of(new Trials.Target(hearer.thing(), null));
        Command talk = Command.alone(trials.verbOf("talk").orElseThrow(), command.said())
                .on(hearer);
        Reading reading = trials.attempt(talk, targets, ask).orElseGet(() -> stock.reply(talk, hearer));
        for (Words name : scope.namesIn(subject)) {
            reading = scope.named(name).size() == 1
                    ? reading.about(scope.named(name).get(0).id())
                    : reading;
        }
        return ask.flatMap(move -> topics.leftOpen(subject, move))
                .map(open -> hearer.noun().fill("{The} can tell you no more than this. As for ") + open
                        + ", ask others or type \"hint\".")
                .map(reading::assuming)
                .orElse(reading);
    }

    /** "Hello", "thanks" or "goodbye", said to someone. */
    private Optional<Reading> courtesy(Words words, Referent hearer) {
        return lexicon.vocabulary().wordingsAtStartOf(words).stream()
                .filter(wording -> !lexicon.small()
                        .isAmong(WordClass.QUESTION, words.from(wording.before().size())))
                .map(Wording::verb)
                .filter(Verb::isCourtesy)
                .findFirst()
                .map(verb -> stock.parse(Words.of(verb.name()).plus(hearer.name())));
    }

    /** As {@link #overheard}, or a question on something that a speech of whoever is being talked to mentions. */
    Optional<Reading> touchedOn(Words question) {
        return overheard(question)
                .or(() -> nouns.lately().stream()
                        .filter(thing -> thing instanceof Monster monster
                                && scope.things().contains(thing)
                                && topics.nearest(monster, question)
                                        .filter(topic -> !topic.isEmpty())
                                        .isPresent())
                        .findFirst()
                        .map(any -> stock.parse(Words.of("ask about").plus(question))));
    }

    /** Words that are no command, but touch on a topic of someone here: "where do you keep the key". */
    Optional<Reading> overheard(Words words) {
        boolean known = scene.creatures().stream()
                .anyMatch(creature ->
                        topics.of(scene.world().monster(creature), words).isPresent());
        return known ? Optional.of(stock.parse(Words.of("ask about").plus(words))) : Optional.empty();
    }
}
