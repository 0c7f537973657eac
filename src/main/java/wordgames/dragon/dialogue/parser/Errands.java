package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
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
        return carrying(sentence)
                .or(() -> goingWith(sentence))
                .or(() -> located(sentence))
                .or(() -> seeking(sentence, reading))
                .orElseGet(() -> reading.intent() instanceof Intent.Puzzle puzzle
                        ? fetching(sentence, puzzle, before)
                        : List.of());
    }

    private List<Words> fetching(Words sentence, Intent.Puzzle puzzle, Words before) {
        Words name = lexicon.nameAt(puzzle);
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
            // "Go and wind the clock" is better told that the way is unknown than that there is no clock here.
            boolean isLost = sentence.list().contains("go")
                    && !puzzle.gap().before().list().contains("go")
                    && puzzle.absent()
                    && scope.remembered(name).isEmpty()
                    && !interpreter.grammar().isWalk(puzzle.gap().fill(name));
            return isLost ? List.of(walkTo(name)) : List.of();
        }
        boolean onlyGoes = verbs.stream().limit(1).anyMatch(each -> each.verb().crossesPortals());
        return lexicon.isCreature(name.last()) && !onlyGoes ? List.of(walkTo(name), sentence) : List.of(walkTo(name));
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

    /** "Take the coal upstairs", "carry it to the bakery". */
    private Optional<List<Words>> carrying(Words sentence) {
        Words core = interpreter.grammar().core(sentence).without("back"::equals);
        int to = core.list().lastIndexOf("to");
        Words last = core.tail(1);
        if (to > 1 && new Places(lexicon, scene, scope).isEntrance(core.from(to + 1))) {
            return takenAlong(core.upTo(to), walkTo(core.from(to + 1)));
        }
        return core.size() > 2
                        && lexicon.direction(last).isPresent()
                        && !lexicon.small().is(WordClass.PARTICLE, last)
                        && interpreter.read(sentence).isPuzzled()
                ? takenAlong(core.upTo(core.size() - 1), last)
                : Optional.empty();
    }

    /** "Run upstairs with the papers" does not leave them lying here, nor "go down with my lamp lit" leave it dark. */
    private Optional<List<Words>> goingWith(Words sentence) {
        int with = sentence.list().lastIndexOf("with");
        boolean isLit = with > 0 && lexicon.small().has(WordClass.BURNING, sentence.last());
        Words walk = sentence.upTo(Math.max(0, with));
        Words thing = sentence.upTo(sentence.size() - (isLit ? 1 : 0)).from(with + 1);
        if (with < 1 || scope.named(thing).isEmpty() || !interpreter.read(walk).travels()) {
            return Optional.empty();
        }
        return isLit
                ? Optional.of(List.of(Words.of("light").plus(thing), walk))
                : takenAlong(Words.of("take").plus(thing), walk);
    }

    private Optional<List<Words>> takenAlong(Words take, Words walk) {
        return interpreter
                .grammar()
                .verbOf(take)
                .filter(verb -> verb.deed() == Deed.TAKE)
                .map(any -> interpreter.read(take))
                .filter(taking -> taking.intent() instanceof Intent.Needless || (taking.acts() && !taking.travels()))
                .map(taking -> taking.acts() ? List.of(take, walk) : List.of(walk));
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

    /** "Try the key on the door out in the hall". */
    private Optional<List<Words>> located(Words sentence) {
        int in = lexicon.small().list(WordClass.LOCATING).stream()
                .mapToInt(sentence.list()::lastIndexOf)
                .max()
                .orElseThrow();
        if (in < 2) {
            return Optional.empty();
        }
        Words place = sentence.from(in + 1);
        Words deed = sentence.upTo(lexicon.small().has(WordClass.PARTICLE, sentence.get(in - 1)) ? in - 1 : in);
        return Optional.of(List.of(walkTo(place), deed))
                .filter(any -> scope.named(place).isEmpty()
                        && !scope.rooms(place, room -> true).isEmpty()
                        && leadsAway(place)
                        && interpreter.grammar().sentences(deed.without("go"::equals)).stream()
                                .limit(1)
                                .anyMatch(order -> order.verb().actsOnTheWorld()
                                        && !order.verb().isMotion())
                        && interpreter.read(deed).intent() instanceof Intent.Puzzle puzzle
                        && (deed.list().contains("go")
                                || !scope.remembered(lexicon.nameAt(puzzle)).isEmpty()));
    }

    /** "Go and find the mayor", whose door has been seen though she has not. */
    private Optional<List<Words>> seeking(Words sentence, Reading reading) {
        return reading.intent() instanceof Intent.Order order
                        && order.command() == GameCommand.FIND
                        && sentence.list().contains("go")
                        && !lexicon.small().isAmong(WordClass.ASKING, sentence)
                        && scope.remembered(order.rest()).isEmpty()
                        && !order.rest().isEmpty()
                        && leadsAway(order.rest())
                ? Optional.of(List.of(walkTo(order.rest())))
                : Optional.empty();
    }
}
