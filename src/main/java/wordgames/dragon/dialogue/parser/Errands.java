package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.WordClass;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.RoomId;

/** Finds the walk that a command calls for, when it says to go, fetch or bring and its object is elsewhere. */
record Errands(Lexicon lexicon, Scene scene, Scope scope, Interpreter interpreter) {
    /**
     * The walk and then the deed; nothing if the sentence is no errand.
     *
     * @param before the order before it in the line, as in "go back and get the coal"
     */
    List<Words> steps(Words sentence, Reading reading, Words before) {
        if (!(reading.intent() instanceof Intent.Puzzle puzzle)) {
            return List.of();
        }
        Words name = nameAt(puzzle);
        Optional<RoomId> seenIn = scope.remembered(name).stream()
                .map(thing -> (RoomId) scene.state().of(thing.id()).lastSeen())
                .filter(room -> !room.equals(scene.state().here()))
                .findFirst();
        List<Sentence> verbs = interpreter.grammar().sentences(sentence);
        boolean goes = lexicon.small().isAmong(WordClass.FETCHING, sentence)
                || lexicon.vocabulary()
                        .verb(interpreter.grammar().core(before))
                        .filter(verb -> verb.deed() == Deed.BACK)
                        .isPresent()
                || (puzzle.gap().before().upTo(1).is("take")
                        && puzzle.gap().before().list().contains("to"));
        if (seenIn.isPresent()) {
            Words walk = walkTo(Words.of(scene.world().room(seenIn.get()).name()));
            return goes
                    ? Stream.concat(pickUp(puzzle).stream(), Stream.of(walk, sentence))
                            .toList()
                    : List.of();
        }
        // Someone whose name is on a door can be called on, though they have yet to be seen.
        boolean calls = lexicon.isCreature(name.last())
                && verbs.stream().anyMatch(each -> each.verb().deed() == Deed.TALK);
        if (!(goes || calls) || !leadsAway(name)) {
            return List.of();
        }
        return lexicon.isCreature(name.last()) ? List.of(walkTo(name), sentence) : List.of(walkTo(name));
    }

    /** What is to be brought must not be left lying here. */
    private Optional<Words> pickUp(Intent.Puzzle puzzle) {
        Words before = puzzle.gap().before();
        int to = before.list().indexOf("to");
        return Optional.of(Words.of("take").plus(before.upTo(Math.max(0, to)).from(1)))
                .filter(take -> take.size() > 1
                        && interpreter.read(take).intent() instanceof Intent.Play play
                        && play.move() instanceof Move.Handle handle
                        && handle.verb() == Move.Verb.TAKE);
    }

    /** The whole name of which the word at fault is a part. */
    private Words nameAt(Intent.Puzzle puzzle) {
        Words before = puzzle.gap().before();
        Words after = puzzle.gap().after();
        int start = before.size();
        while (start > 1 && lexicon.isNameWord(before.get(start - 1))) {
            start--;
        }
        int end = (int) after.list().stream().takeWhile(lexicon::isNameWord).count();
        return before.from(start).plus(puzzle.fault()).plus(after.upTo(end));
    }

    /** The last place that the words name, other than this one. */
    Optional<Words> placeIn(Words words) {
        Words nouns = words.without(word -> !lexicon.isNameWord(word));
        return IntStream.iterate(nouns.size(), end -> end > 0, end -> end - 1)
                .mapToObj(end -> List.of(
                        nouns.upTo(end).from(Math.max(0, end - 2)),
                        nouns.upTo(end).from(end - 1)))
                .flatMap(List::stream)
                .filter(this::leadsAway)
                .findFirst();
    }

    private boolean leadsAway(Words name) {
        Intent intent = interpreter.read(walkTo(name)).intent();
        return intent instanceof Intent.Journey journey
                ? !journey.room().equals(scene.state().here())
                : intent instanceof Intent.Play play && play.move() instanceof Move.Go;
    }

    private static Words walkTo(Words name) {
        return Words.of("go to").plus(name);
    }
}
