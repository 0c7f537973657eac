package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.narration.English.quoted;
import static wordgames.dragon.dialogue.vocabulary.WordClass.PREPOSITION;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.SmallWords;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;

/** Matches what the player asks to what a creature can talk about. */
final class Topics {
    /** "What cake did Miss Pell buy?" is about cake, though her name is the longer. */
    private static final int FIRST_NOUN = 12;

    private final Lexicon lexicon;
    private final Scene scene;
    private final Scope scope;
    private final Nouns nouns;

    Topics(Lexicon lexicon, Scene scene, Scope scope, Nouns nouns) {
        this.lexicon = lexicon;
        this.scene = scene;
        this.scope = scope;
        this.nouns = nouns;
    }

    /** The monster's topic that the words are, or else the nearest that they contain, or that names the same thing. */
    Optional<String> of(Monster monster, Words words) {
        Words subject = Name.plain(lexicon.small().skip(PREPOSITION, words));
        List<String> topics = monster.topics().stream()
                .sorted(Comparator.comparingInt(topic -> -kinship(topic, subject)))
                .flatMap(topic -> topic.words().stream().sorted(Comparator.comparingInt(word -> -word.length())))
                .toList();
        if (points(subject)
                && topics.contains(nouns.topic())
                && topics.stream().noneMatch(topic -> isAmong(topic, subject))) {
            return Optional.of(nouns.topic());
        }
        List<Thing> things = nouns.isPronoun(subject)
                ? nouns.spokenOf(subject)
                : points(subject) ? lastArtifact() : namedIn(subject, monster);
        return Stream.<Predicate<String>>of(
                        topic -> Words.of(topic).equals(words.from(1))
                                || Words.of(topic).equals(words),
                        topic -> isAmong(topic, subject),
                        topic -> things.stream()
                                .anyMatch(thing -> lexicon.name(thing).isCalled(Words.of(topic))))
                .flatMap(test -> topics.stream().filter(test).findFirst().stream())
                .findFirst();
    }

    private List<Thing> namedIn(Words subject, Monster speaker) {
        List<Thing> whole = scope.remembered(subject);
        return whole.isEmpty()
                ? lexicon.keywords(subject).list().stream()
                        .filter(lexicon::isCreature)
                        .flatMap(word -> scope.remembered(Words.of(word)).stream())
                        .filter(thing -> thing instanceof Monster && !thing.id().equals(speaker.id()))
                        .toList()
                : whole;
    }

    private static boolean isAmong(String topic, Words subject) {
        Words plain = Name.plain(Words.of(topic));
        return !plain.isEmpty() && subject.indexOf(plain) >= 0;
    }

    /** How much of the subject a topic covers: the letters of its longest name there, and of the words in its speech. */
    private int kinship(Action topic, Words subject) {
        int named = topic.words().stream()
                .filter(word -> isAmong(word, subject))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        boolean isAskedFirst = firstNoun(subject).stream()
                .anyMatch(word -> topic.words().stream()
                        .anyMatch(name -> isAmong(name, subject)
                                && Name.plain(Words.of(name)).last().equals(word)));
        return named == 0
                ? 0
                : 2 * named + shared(topic, subject).toString().length() + (isAskedFirst ? FIRST_NOUN : 0);
    }

    private Words shared(Action topic, Words words) {
        Set<String> speech = Name.stems(Words.of(topic.script().message().allWordings()));
        return lexicon.keywords(words).without(word -> !speech.contains(Name.stem(word)));
    }

    /** What a question asks for that the speech in reply does not mention; or the topic, if it was just asked about. */
    Optional<String> leftOpen(Words question, Move move) {
        if (!(move instanceof Move.Ask ask
                && !ask.subject().isEmpty()
                && scene.play(move) instanceof Outcome.Done done)) {
            return Optional.empty();
        }
        SmallWords small = lexicon.small();
        Optional<String> pressed = Optional.of(quoted(ask.subject()))
                .filter(any -> ask.subject().equals(nouns.topic()) && question.size() > 2);
        if (!small.isAmong(WordClass.ASKING, question)
                && !small.begins(WordClass.QUESTION, question)
                && !small.isAmong(WordClass.WHETHER, question)) {
            return pressed;
        }
        Set<String> told = new HashSet<>(Name.stems(Words.of(ask.subject())));
        told.addAll(lexicon.name(scene.world().thing(ask.monster())).stems());
        done.events().stream()
                .filter(Event.Told.class::isInstance)
                .map(Event.Told.class::cast)
                .forEach(speech -> told.addAll(Name.stems(Words.of(speech.text()))));
        boolean asksForMore = lexicon.small().isAmong(WordClass.CIRCUMSTANCE, question);
        return lexicon.subjectOf(
                        question, word -> told.contains(Name.stem(word)) || !(asksForMore || lexicon.isNoun(word)))
                .or(() -> pressed);
    }

    /** A plea for something is best met by the opening words, which say what the monster wants, if they speak of it. */
    boolean isMetByTheOpening(Monster monster, Words words) {
        return lexicon.isRequest(words)
                && opening(monster)
                        .filter(topic -> shared(topic, words).list().stream().anyMatch(lexicon::isNoun))
                        .isPresent();
    }

    private Optional<Action> opening(Monster monster) {
        return monster.topics().stream()
                .filter(topic ->
                        topic.words().isEmpty() && !scene.state().story().isSpent(topic))
                .filter(topic -> scene.state().holds(topic.script().conditions()))
                .findFirst();
    }

    /** Failing a topic of that name: its opening words for "what should I do", or else a speech that has the noun. */
    Optional<String> nearest(Monster monster, Words words) {
        Words keywords =
                lexicon.keywords(words).without(word -> lexicon.name(monster).covers(Words.of(word)));
        Optional<String> touching = idleTalk(monster)
                .filter(topic -> shared(topic, keywords).size() > 2
                        || shared(topic, keywords).list().stream().anyMatch(lexicon::isNameWord))
                .max(Comparator.comparingInt(topic -> shared(topic, keywords).size()))
                .map(Action::firstWord);
        boolean isErrand = keywords.without(word -> lexicon.small().has(WordClass.ERRAND, word))
                        .isEmpty()
                && !lexicon.small().isAmong(WordClass.FAVOUR, words)
                && lexicon.small().isAmong(WordClass.ERRAND, words);
        return isErrand ? Optional.of("") : touching;
    }

    /** What the monster would say now that changes nothing, and so cannot give a riddle's answer for the player. */
    private Stream<Action> idleTalk(Monster monster) {
        return monster.topics().stream()
                .filter(topic -> !topic.changesAnything())
                .filter(topic -> scene.state().holds(topic.script().conditions()));
    }

    /** Names the topics that the monster's own opening words mention, which can therefore be no secret. */
    Optional<Reading> atALoss(Monster monster, Referent hearer, Words words, boolean wasTold) {
        Optional<Action> opening = opening(monster);
        if (opening.isEmpty() || opening.get().changesAnything()) {
            return Optional.empty();
        }
        Words speech = Words.of(opening.get().script().message().allWordings());
        List<String> mentioned = monster.topics().stream()
                .filter(topic -> !topic.changesAnything())
                .flatMap(topic -> topic.words().stream()
                        .filter(word -> speech.indexOf(Words.of(word)) >= 0)
                        .limit(1))
                .distinct()
                .map(English::quoted)
                .toList();
        String advice = mentioned.isEmpty()
                ? hearer.noun().fill(" Just \"talk to {them}\" to hear what is on {their} mind.")
                : " You might ask about " + English.either(mentioned) + ".";
        String reply = "{The} {has|have} nothing to tell you about ";
        if (lexicon.isRequest(words)) {
            reply = "{The} {shakes|shake} {their} head: {they} cannot oblige you with ";
        } else if (wasTold) {
            reply = "{The} {hears|hear} you out, but {has|have} nothing to add about ";
        }
        return Optional.of(Reading.of(new Intent.Gesture(hearer.noun().fill(reply)
                + lexicon.subjectOf(words, word -> lexicon.name(monster).covers(Words.of(word)))
                        .orElse("that") + "." + advice)));
    }

    /** "What is it for?", but not "what time is it?" */
    private boolean points(Words subject) {
        return lexicon.small().isAmong(WordClass.ASKING, subject)
                && (subject.list().contains("it") || subject.list().contains("this"))
                && lexicon.keywords(subject).isEmpty()
                && lexicon.vocabulary()
                        .verb(subject)
                        .filter(Verb::hasWordsAlone)
                        .isEmpty();
    }

    private List<Thing> lastArtifact() {
        return nouns.lately().stream()
                .filter(Artifact.class::isInstance)
                .limit(1)
                .toList();
    }

    /** "Clock" of "the church clock and its bell", and "cake" of "the cake Miss Pell bought". */
    private Optional<String> firstNoun(Words words) {
        Words keywords = lexicon.keywords(words);
        Predicate<String> isNoun = word -> keywords.list().contains(word) && lexicon.isNoun(word);
        return words.list().stream()
                .dropWhile(isNoun.negate())
                .takeWhile(isNoun)
                .reduce((earlier, noun) ->
                        lexicon.namesSomeone(noun) && !lexicon.namesSomeone(earlier) ? earlier : noun);
    }
}
