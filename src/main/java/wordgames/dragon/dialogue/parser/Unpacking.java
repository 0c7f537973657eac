package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/** Finds the opening that a command calls for, when it is after what a shut container holds. */
record Unpacking(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
    /** The opening and then the deed; nothing if the sentence needs no opening. */
    Optional<List<Words>> steps(Words sentence, Reading reading) {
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
        return scene.world().thing(thing).isContainer()
                && scene.play(new Move.Handle(Move.Verb.OPEN, thing)) instanceof Outcome.Done;
    }

    private Words nameOf(ThingId thing) {
        return scope.uniqueName(scene.world().thing(thing));
    }
}
