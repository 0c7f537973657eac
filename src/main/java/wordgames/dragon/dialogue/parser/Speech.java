package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.vocabulary.WordClass.PREPOSITION;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Wording;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Words that matter for themselves: a creature's topics, the answer to a riddle, a password. */
final class Speech {
    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Nouns nouns;
    private final Trials trials;
    private final StockReplies stock;

    Speech(Lexicon lexicon, Scene scene, Scope scope, Nouns nouns, Trials trials, StockReplies stock) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.nouns = nouns;
        this.trials = trials;
        this.stock = stock;
    }

    /** "Ask the ghost about the key", "talk to him", "ask about the key", "tell ghost bottle". */
    Reading talk(Sentence sentence) {
        Command command = Command.alone(sentence.verb(), sentence.said());
        Words rest = sentence.rest();
        if (rest.upTo(1).is("about") || rest.upTo(1).is("for")) {
            return toAnyone(command, rest.from(1));
        }
        Words words = lexicon.small().skip(PREPOSITION, rest);
        if (words.isEmpty()) {
            return toAnyone(command, words);
        }
        int end = words.get(0).equals("me") && words.size() > 1 ? 0 : nameLength(words);
        Words subject = words.from(end);
        if (end == 0) {
            int name = untilPreposition(words);
            Optional<Reading> asked = name == words.size() ? overheard(words) : Optional.empty();
            return asked.orElseGet(() -> nouns.missing(words.upTo(name), new Gap(sentence.said(), words.from(name))));
        }
        return nouns.resolve(
                words.upTo(end), new Gap(sentence.said(), subject), hearer -> address(command, hearer, subject));
    }

    private int untilPreposition(Words words) {
        return IntStream.range(1, words.size())
                .filter(at -> lexicon.small().leading(PREPOSITION, words.from(at)) > 0)
                .findFirst()
                .orElse(words.size());
    }

    /** How many words at the front name the hearer. */
    private int nameLength(Words words) {
        for (int end = untilPreposition(words); end > 0; end--) {
            Words name = words.upTo(end);
            if (nouns.isPronoun(name)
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
            return passwordAmong(spoken)
                    .or(() -> roomPhrase(sentence.said().plus(spoken)))
                    .orElseGet(() -> nouns.resolve(
                            hearer,
                            new Gap(sentence.said().plus(spoken).plus("to"), Words.NONE),
                            thing -> address(command, thing, spoken)));
        }
        return passwordAmong(words)
                .orElseGet(() -> scene.creatures().isEmpty()
                        ? Reading.of(new Intent.Gesture("You say " + English.quoted(words) + ". Nobody answers."))
                        : toAnyone(command, words));
    }

    /** "Say open sesame to the rock, loudly". */
    private Optional<Reading> passwordAmong(Words words) {
        Words say = Words.of("say");
        return scene.room().actions().stream()
                .flatMap(action -> action.words().stream().map(Words::of))
                .filter(phrase -> phrase.size() > 1 && phrase.startsWith(say) && words.indexOf(phrase.from(1)) >= 0)
                .findFirst()
                .flatMap(this::roomPhrase);
    }

    /** "Ghost, where is the key?" */
    Optional<Reading> calledByName(Words words) {
        int comma = words.list().indexOf(Words.COMMA);
        return comma > 0 && namesCreature(words.upTo(comma))
                ? Optional.of(stock.parse(
                        Words.of("ask").plus(words.upTo(comma)).plus("about").plus(words.from(comma + 1))))
                : Optional.empty();
    }

    boolean namesCreature(Words words) {
        return scope.named(words).stream().anyMatch(Monster.class::isInstance);
    }

    private Reading toAnyone(Command command, Words subject) {
        List<Thing> present =
                scene.creatures().stream().map(scene.world()::thing).toList();
        List<Thing> knowing = present.stream()
                .filter(creature -> topic((Monster) creature, subject).isPresent())
                .toList();
        if (present.isEmpty()) {
            return Reading.refusal("There is nobody here to talk to.");
        }
        Gap gap = new Gap(
                Words.of("ask"), subject.isEmpty() ? subject : Words.of("about").plus(subject));
        return nouns.assume(knowing.isEmpty() ? present : knowing, gap, hearer -> address(command, hearer, subject));
    }

    private Reading address(Command command, Referent hearer, Words subject) {
        Optional<String> topic = hearer.thing() instanceof Monster monster ? topic(monster, subject) : Optional.empty();
        Words about = lexicon.small().skip(PREPOSITION, subject);
        if (topic.isEmpty() && !about.isEmpty() && hearer.thing() instanceof Monster monster) {
            Optional<Reading> other = courtesy(about, hearer).or(() -> atALoss(monster, hearer));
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
        return trials.attempt(talk, targets, ask).orElseGet(() -> stock.reply(talk, hearer));
    }

    /** "Hello", "thanks" or "goodbye", said to someone. */
    private Optional<Reading> courtesy(Words words, Referent hearer) {
        return lexicon.vocabulary().wordingsAtStartOf(words).stream()
                .map(Wording::verb)
                .filter(Verb::isCourtesy)
                .findFirst()
                .map(verb -> stock.parse(Words.of(verb.name()).plus(hearer.name())));
    }

    /** Names the topics that the monster's own opening words mention, which can therefore be no secret. */
    private Optional<Reading> atALoss(Monster monster, Referent hearer) {
        Optional<Action> opening = monster.topics().stream()
                .filter(topic ->
                        topic.words().isEmpty() && !scene.state().story().isSpent(topic))
                .filter(topic -> scene.state().holds(topic.script().conditions()))
                .findFirst();
        if (opening.isEmpty() || !opening.get().script().effects().isEmpty()) {
            return Optional.empty();
        }
        Words speech = Words.of(opening.get().script().message());
        List<String> mentioned = monster.topics().stream()
                .filter(topic -> topic.script().effects().isEmpty())
                .flatMap(topic -> topic.words().stream()
                        .filter(word -> speech.indexOf(Words.of(word)) >= 0)
                        .limit(1))
                .distinct()
                .map(English::quoted)
                .toList();
        String advice = mentioned.isEmpty()
                ? hearer.noun().fill(" Just \"talk to {them}\" to hear what is on {their} mind.")
                : " You might ask about " + English.either(mentioned) + ".";
        return Optional.of(Reading.of(
                new Intent.Gesture(hearer.noun().fill("{The} {has|have} nothing to tell you about that.") + advice)));
    }

    /** The monster's topic that the words are, or else the longest that they contain, or that names the same thing. */
    private Optional<String> topic(Monster monster, Words words) {
        Words subject = plain(lexicon.small().skip(PREPOSITION, words));
        List<String> topics = monster.topics().stream()
                .flatMap(topic -> topic.words().stream())
                .toList();
        List<Thing> things = nouns.isPronoun(subject) ? nouns.spokenOf(subject) : scope.remembered(subject);
        return Stream.<Predicate<String>>of(
                        topic -> Words.of(topic).equals(words.from(1))
                                || Words.of(topic).equals(words),
                        topic -> !plain(Words.of(topic)).isEmpty() && subject.indexOf(plain(Words.of(topic))) >= 0,
                        topic -> things.stream()
                                .anyMatch(thing -> lexicon.name(thing).isCalled(Words.of(topic))))
                .flatMap(test -> topics.stream().filter(test).max(Comparator.comparingInt(String::length)).stream())
                .findFirst();
    }

    /** A riddle's answer on its own: words that are just a topic which changes something. */
    Optional<Reading> riddle(Words words) {
        for (ThingId creature : scene.creatures()) {
            for (Action topic : scene.world().monster(creature).topics()) {
                for (String answer : topic.words()) {
                    Move move = new Move.Ask(creature, answer);
                    if (!topic.script().effects().isEmpty()
                            && !scene.state().story().isSpent(topic)
                            && plain(Words.of(answer)).equals(plain(words))
                            && scene.play(move) instanceof Outcome.Done) {
                        return Optional.of(Reading.play(move));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Words that are no command, but touch on a topic of someone here: "where do you keep the key". */
    Optional<Reading> overheard(Words words) {
        boolean known = scene.creatures().stream()
                .anyMatch(creature ->
                        topic(scene.world().monster(creature), words).isPresent());
        return known ? Optional.of(stock.parse(Words.of("ask about").plus(words))) : Optional.empty();
    }

    /** An action of this room that is a whole phrase, in its own words or with a synonym for its verb. */
    Optional<Reading> roomPhrase(Words words) {
        List<Trials.Target> room = List.of(new Trials.Target(null, null));
        List<Move> moves = new ArrayList<>(
                trials.acts(room, (action, phrase) -> Words.of(phrase).equals(words)));
        moves.addAll(
                trials.acts(room, (action, phrase) -> gist(Words.of(phrase)).equals(gist(words))));
        return moves.isEmpty()
                ? Optional.empty()
                : trials.firstSettled(Command.alone(Verb.coined(words.toString()), words), moves);
    }

    /** The words with their verb under its family's name, or without it if it only means "say". */
    private Words gist(Words words) {
        Verb say = trials.verbOf("say").orElseThrow();
        for (Wording wording : lexicon.vocabulary().wordingsAtStartOf(words)) {
            Words rest = words.from(wording.before().size());
            if (wording.after().isEmpty() && !rest.isEmpty()) {
                return wording.verb().isLike(say)
                        ? gist(rest)
                        : Words.of(wording.verb().name()).plus(plain(rest));
            }
        }
        return plain(words);
    }

    private Words plain(Words words) {
        return new Words(
                words
                        .without(word -> word.equals(Words.COMMA)
                                || List.of("the", "a", "an", "my").contains(word))
                        .list()
                        .stream()
                        .map(Name::stem)
                        .toList());
    }

    /** Whether the word is part of a topic or a phrase that means something here. */
    boolean isSignificant(String word) {
        return Stream.concat(
                        scene.room().actions().stream(),
                        scene.creatures().stream().flatMap(id -> scene.world().monster(id).topics().stream()))
                .flatMap(action -> action.words().stream())
                .anyMatch(phrase ->
                        phrase.contains(word) && Words.of(phrase).list().contains(word));
    }
}
