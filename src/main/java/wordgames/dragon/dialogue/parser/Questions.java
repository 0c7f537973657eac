package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Event;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Portal;
import wordgames.dragon.world.ThingId;

/** Answers a free question from what the player can see or has seen. It may look at or in a thing; any other deed it only offers. */
record Questions(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
    Reading answer(Words question) {
        List<Words> names = scope.namesIn(question).stream()
                .filter(name -> !isOfAnotherSort(name, question))
                .toList();
        Audience audience = new Audience(lexicon, scene, scope, interpreter);
        boolean isPersonal = (interpreter.grammar().core(question).list().contains("you")
                        && names.stream()
                                .allMatch(name -> question.from(question.size() - name.size())
                                                .equals(name)
                                        && scope.isCalling(name)
                                        && question.indexOf(Words.of("the").plus(name)) < 0))
                || (interpreter.isInConversation()
                        && !names.isEmpty()
                        && names.stream().allMatch(name -> scope.named(name).isEmpty()));
        return (isPersonal ? audience.anyReply(question, Mood.QUESTION) : whetherToAct(question))
                .or(() -> names.isEmpty() || scope.namesCreature(names.get(0))
                        ? interpreter.overheard(question)
                        : Optional.empty())
                .or(() -> question.upTo(1).is("how")
                                && lexicon.small().isAmong(WordClass.SUBJECT, question)
                                && lexicon.vocabulary().cuedBy(question).isEmpty()
                        ? Optional.of(interpreter.read(Words.of("how do i")))
                        : Optional.empty())
                .or(() -> names.stream().findFirst().map(name -> about(name, question)))
                .or(() -> aboutWhatWasSpokenOf(question))
                .or(() -> whereabouts(question))
                .or(() -> interpreter
                        .byCue(question)
                        .filter(cued -> !cued.onlyLooks()
                                || lexicon.keywords(question).list().stream().noneMatch(lexicon::isNameWord)))
                .or(() -> audience.anyReply(question, Mood.QUESTION)
                        .filter(reply -> reply.isAsking() || interpreter.isInConversation()))
                .orElseGet(() -> unanswered(question));
    }

    /** "The muniments key" is not whichever key is in sight. */
    private boolean isOfAnotherSort(Words name, Words question) {
        int at = question.indexOf(name);
        return at > 0
                && name.size() == 1
                && lexicon.isNameWord(question.get(at - 1))
                && !lexicon.isCreature(question.get(at - 1))
                && scope.named(question.from(at - 1).upTo(1)).stream().allMatch(Portal.class::isInstance);
    }

    /** "How do I open it?", "should I eat the bun?", "would the key fit the door?" */
    private Optional<Reading> whetherToAct(Words question) {
        Hunches hunches = new Hunches(lexicon, scope, interpreter);
        return lexicon.small().isAmong(WordClass.SUBJECT, question)
                        || question.upTo(2).is("how to")
                ? hunches.deed(question).or(() -> hunches.use(question))
                : hunches.use(question);
    }

    private Reading about(Words name, Words question) {
        List<Words> names = scope.namesIn(question);
        Words last = names.get(names.size() - 1);
        int place = question.indexOf(last);
        Words before = question.upTo(place).without(word -> lexicon.small().has(WordClass.ARTICLE, word));
        // In "in the parish coffer", the preposition stands one word further back.
        boolean isDescribed = !scope.meant(before.tail(1).plus(last)).isEmpty();
        Words link = before.tail(isDescribed ? 2 : 1);
        boolean isInside = link.list().contains("in") || link.list().contains("inside");
        Stream<Words> pointedAt = interpreter.spokenOf("it").stream()
                .filter(thing ->
                        question.list().contains("it") && scope.things().contains(thing))
                .limit(1)
                .map(scope::uniqueName);
        List<Words> compared = names.size() > 1
                ? names
                : Stream.concat(pointedAt, names.stream()).toList();
        if (compared.size() > 1 && lexicon.small().isAmong(WordClass.COMPARING, question)) {
            return Reading.several(
                    compared.stream().map(this::described).map(this::labelled).toList());
        }
        return isInside ? interpreter.read(Words.of("search").plus(last)) : inAnswer(name, question);
    }

    /** What a look would show. Unless the world makes something of the look, it takes no turn. */
    Reading described(Words name) {
        Reading look = interpreter.read(Words.of("examine").plus(name));
        if (!(look.intent() instanceof Intent.Play play) || look.about().isEmpty()) {
            return look;
        }
        ThingId thing = look.about().get(0);
        boolean isPlain = scene.play(play.move()) instanceof Outcome.Done done
                && done.events().stream()
                        .findFirst()
                        .filter(Event.Did.class::isInstance)
                        .isPresent();
        Intent intent = isPlain ? new Intent.Needless(new Descriptions(scene).thing(thing)) : play;
        return new Reading(intent, look.about(), List.of(scene.the(thing)));
    }

    /** A description, with word of whatever in the question it leaves open. */
    private Reading inAnswer(Words name, Words question) {
        Reading look = described(name);
        if (!(look.intent() instanceof Intent.Needless description)
                || look.about().isEmpty()) {
            return look;
        }
        Set<String> told = Name.stems(Words.of(description.text()));
        Predicate<String> answered =
                word -> told.contains(Name.stem(word)) || name.list().contains(word);
        String all =
                "This is all that you can tell about " + scene.the(look.about().get(0)) + ".";
        return new Reading(
                description,
                look.about(),
                List.of(all
                        + lexicon.subjectOf(question, answered)
                                .map(subject -> " As for " + subject + ", try things, ask someone or type \"hint\".")
                                .orElse("")));
    }

    /** "Who is buried there?", "is it heavy?" */
    private Optional<Reading> aboutWhatWasSpokenOf(Words question) {
        boolean pointsAtIt = question.size() > 2
                && question.last().equals("it")
                && lexicon.small().has(WordClass.PREPOSITION, question.get(question.size() - 2));
        if ((!pointsAtIt && question.list().stream().anyMatch(lexicon::isNameWord))
                || (question.last().equals("that") && lexicon.small().isAmong(WordClass.SUBJECT, question))) {
            return Optional.empty();
        }
        return question.list().stream()
                .map(word -> word.equals("there") && !question.upTo(2).is("is there") ? "it" : word)
                .filter(word -> lexicon.small().has(WordClass.PRONOUN, word))
                .flatMap(word -> interpreter.spokenOf(word).stream())
                .filter(thing -> scope.things().contains(thing)
                        && (!scope.referent(thing).hasTopics()
                                || !question.list().contains("it")))
                .filter(thing -> !(thing instanceof Artifact && question.last().endsWith("here")))
                .findFirst()
                .map(scope::uniqueName)
                .map(name ->
                        question.list().contains("inside") || question.list().contains("in")
                                ? interpreter.read(Words.of("search").plus(name))
                                : inAnswer(name, question));
    }

    /** Where a thing is, or whether there is any such thing. */
    private Optional<Reading> whereabouts(Words question) {
        Words nouns = lexicon.keywords(question)
                .without(word -> !lexicon.isNoun(word) || word.equals("something") || word.equals("room"));
        boolean seeks = lexicon.small().isAmong(WordClass.SEEKING, question)
                && !question.list().contains("why");
        return nouns.isEmpty() || !seeks
                ? Optional.empty()
                : Optional.of(interpreter.read(Words.of("find").plus(nouns)));
    }

    private Reading unanswered(Words question) {
        Words keywords = lexicon.keywords(question);
        if (Name.stems(question).contains("mean") && keywords.size() < 3) {
            return scope.meant(keywords).size() == 1 ? described(keywords) : defined(keywords);
        }
        return interpreter.read(
                keywords.isEmpty() ? Words.of("why") : Words.of("recall").plus(keywords));
    }

    private Reading defined(Words words) {
        return words.list().stream()
                .flatMap(word -> lexicon.vocabulary().verb(Words.of(word)).stream())
                .flatMap(verb -> verb.reply(List.of("means")).stream())
                .findFirst()
                .map(meaning -> Reading.of(new Intent.Needless(meaning)))
                .orElseGet(() -> interpreter.read(Words.of("define")));
    }

    /** One of several descriptions, which need not say what they are of. */
    private Reading labelled(Reading look) {
        Intent intent = look.intent() instanceof Intent.Needless description
                        && !look.about().isEmpty()
                ? new Intent.Needless(scene.noun(look.about().get(0)).fill("{The}: ") + description.text())
                : look.intent();
        return new Reading(intent, look.about(), List.of());
    }
}
