package wordgames.dragon.dialogue.parser;

import static wordgames.dragon.dialogue.vocabulary.WordClass.PREPOSITION;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;

/** Matches what the player asks to what a creature can talk about. */
final class Topics {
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

    /** The monster's topic that the words are, or else the longest that they contain, or that names the same thing. */
    Optional<String> of(Monster monster, Words words) {
        Words subject = Name.plain(lexicon.small().skip(PREPOSITION, words));
        List<String> topics = monster.topics().stream()
                .flatMap(topic -> topic.words().stream())
                .toList();
        List<Thing> things = nouns.isPronoun(subject) ? nouns.spokenOf(subject) : scope.remembered(subject);
        return Stream.<Predicate<String>>of(
                        topic -> Words.of(topic).equals(words.from(1))
                                || Words.of(topic).equals(words),
                        topic -> !Name.plain(Words.of(topic)).isEmpty()
                                && subject.indexOf(Name.plain(Words.of(topic))) >= 0,
                        topic -> things.stream()
                                .anyMatch(thing -> lexicon.name(thing).isCalled(Words.of(topic))))
                .flatMap(test -> topics.stream().filter(test).max(Comparator.comparingInt(String::length)).stream())
                .findFirst();
    }

    /** Failing a topic of that name: its opening words for "what should I do", or else a speech that has the noun. */
    Optional<String> nearest(Monster monster, Words words) {
        List<String> things = words.list().stream()
                .filter(word -> lexicon.isNoun(word)
                        && !lexicon.small().isGrammar(word)
                        && !lexicon.name(monster).covers(Words.of(word)))
                .map(Name::stem)
                .toList();
        Optional<String> touching = idleTalk(monster)
                .filter(topic ->
                        !Collections.disjoint(Name.stems(Words.of(topic.script().message())), things))
                .findFirst()
                .map(topic -> topic.words().stream().findFirst().orElse(""));
        boolean isErrand = things.isEmpty()
                && words.list().stream().anyMatch(word -> lexicon.small().has(WordClass.ERRAND, word));
        return touching.or(() -> Optional.of("").filter(opening -> isErrand));
    }

    /** What the monster would say now that changes nothing, and so cannot give a riddle's answer for the player. */
    private Stream<Action> idleTalk(Monster monster) {
        return monster.topics().stream()
                .filter(topic -> !topic.changesAnything())
                .filter(topic -> scene.state().holds(topic.script().conditions()));
    }

    /** Names the topics that the monster's own opening words mention, which can therefore be no secret. */
    Optional<Reading> atALoss(Monster monster, Referent hearer, boolean wasTold) {
        Optional<Action> opening = monster.topics().stream()
                .filter(topic ->
                        topic.words().isEmpty() && !scene.state().story().isSpent(topic))
                .filter(topic -> scene.state().holds(topic.script().conditions()))
                .findFirst();
        if (opening.isEmpty() || opening.get().changesAnything()) {
            return Optional.empty();
        }
        Words speech = Words.of(opening.get().script().message());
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
        String reply = wasTold
                ? "{The} {hears|hear} you out, and {lets|let} it pass."
                : "{The} {has|have} nothing to tell you about that.";
        return Optional.of(Reading.of(new Intent.Gesture(hearer.noun().fill(reply) + advice)));
    }
}
