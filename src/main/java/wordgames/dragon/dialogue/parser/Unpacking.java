package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Finds the opening that a command calls for, when it is after what a shut container holds. */
record Unpacking(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
    /** The opening and then the deed; nothing if the sentence needs no opening. */
    Optional<List<Words>> steps(Words sentence, Reading reading) {
        if (isRansacking(sentence, reading)) {
            return Optional.of(ransacking(sentence));
        }
        return looting(sentence, reading).or(() -> openingFirst(sentence, reading));
    }

    private List<Words> ransacking(Words sentence) {
        Stream<Words> looks = scope.things().stream()
                .filter(Thing::isContainer)
                .map(Thing::id)
                .filter(box -> !scene.carries(box))
                .filter(box -> !scene.state().is(box, Mark.SHUT)
                        || (opens(box) && !Harm.isDrastic(new Intent.Play(opening(box)), scene)))
                .map(box -> Words.of(scene.state().is(box, Mark.SHUT) ? "open" : "examine")
                        .plus(nameOf(box)));
        Words sought = sentence.from(sentence.list().lastIndexOf("for") + 1);
        Words name = new Words(sought.list().stream()
                .takeWhile(word -> !word.equals(Words.COMMA))
                .toList());
        Words last = sought.equals(sentence) || lexicon.small().begins(WordClass.INDEFINITE, name)
                ? Words.of("look")
                : Words.of("find").plus(name);
        return Stream.concat(looks, Stream.of(last)).toList();
    }

    /** "Loot the chest" opens it, and then empties it. */
    private Optional<List<Words>> looting(Words sentence, Reading reading) {
        boolean loots = reading.acts()
                && interpreter
                        .grammar()
                        .verbOf(sentence)
                        .filter(verb -> verb.name().equals("steal"))
                        .isPresent();
        List<Words> takings = reading.about().stream()
                .filter(box -> loots && opens(box))
                .map(box -> Words.of("take all from").plus(nameOf(box)))
                .toList();
        return takings.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Stream.concat(Stream.of(sentence), takings.stream()).toList());
    }

    /** "Read whatever is inside". */
    private Optional<List<Words>> openingFirst(Words sentence, Reading reading) {
        if (!(reading.intent() instanceof Intent.Refusal) || !lexicon.small().isAmong(WordClass.CONTENTS, sentence)) {
            return Optional.empty();
        }
        return interpreter.spokenOf("it").stream()
                .map(Thing::id)
                .filter(this::opens)
                .findFirst()
                .map(box -> List.of(Words.of("open").plus(nameOf(box)), sentence));
    }

    private boolean opens(ThingId thing) {
        return scene.world().thing(thing).isContainer() && scene.play(opening(thing)) instanceof Outcome.Done;
    }

    private static Move opening(ThingId thing) {
        return new Move.Handle(Move.Verb.OPEN, thing);
    }

    /** "Search the room for a key" looks in everything, as a bare "search" does not. */
    private boolean isRansacking(Words sentence, Reading reading) {
        boolean isOfTheRoom =
                reading.intent().is(GameCommand.FIND) || reading.intent().equals(new Intent.Play(Move.Simple.LOOK));
        return isOfTheRoom
                && scene.isLit()
                && (lexicon.small().isAmong(WordClass.THOROUGH, sentence)
                        || (sentence.list().contains("search")
                                && sentence.list().contains("for")
                                && sentence.indexOf(Words.of("search for")) < 0));
    }

    private Words nameOf(ThingId thing) {
        return scope.uniqueName(scene.world().thing(thing));
    }
}
