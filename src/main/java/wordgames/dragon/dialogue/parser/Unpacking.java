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
            List<Words> openings = scope.things().stream()
                    .map(Thing::id)
                    .filter(box -> scene.world().thing(box).isContainer() && !scene.carries(box))
                    .filter(box -> !scene.state().is(box, Mark.SHUT)
                            || (opens(box) && !Harm.isDrastic(new Intent.Play(opening(box)), scene)))
                    .map(box -> Words.of(scene.state().is(box, Mark.SHUT) ? "open" : "examine")
                            .plus(nameOf(box)))
                    .toList();
            Words sought = sentence.from(sentence.list().lastIndexOf("for") + 1);
            Words name = new Words(sought.list().stream()
                    .takeWhile(word -> !word.equals(Words.COMMA))
                    .toList());
            Words last = sought.equals(sentence)
                    ? Words.of("look")
                    : Words.of("find").plus(name);
            return Optional.of(Stream.concat(openings.stream(), Stream.of(last)).toList());
        }
        boolean loots = interpreter
                .grammar()
                .verbOf(sentence)
                .filter(verb -> verb.name().equals("steal"))
                .isPresent();
        if (loots && reading.acts() && reading.about().stream().anyMatch(this::opens)) {
            return Optional.of(Stream.concat(
                            Stream.of(sentence),
                            reading.about().stream()
                                    .filter(this::opens)
                                    .map(box -> Words.of("take all from").plus(nameOf(box))))
                    .toList());
        }
        return interpreter.spokenOf("it").stream()
                .filter(any -> reading.intent() instanceof Intent.Refusal
                        && lexicon.small().isAmong(WordClass.CONTENTS, sentence))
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
        boolean isOfTheRoom = reading.intent() instanceof Intent.Order order
                ? order.command() == GameCommand.FIND
                : reading.intent() instanceof Intent.Play play && play.move() == Move.Simple.LOOK;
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
