package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Trials.Target;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Artifact;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.Thing;

/** "Use X" and "use X on Y": finds what the thing is for. */
final class Uses {
    private final Scene scene;
    private final Scope scope;
    private final Trials trials;
    private final StockReplies stock;

    Uses(Scene scene, Scope scope, Trials trials, StockReplies stock) {
        this.scene = scene;
        this.scope = scope;
        this.trials = trials;
        this.stock = stock;
    }

    Reading use(Command command, Referent object) {
        Referent second = command.second();
        Thing used = object.thing();
        if (used == null) {
            return stock.reply(command, object);
        } else if (second == null || second.thing() == null) {
            return byItself(command.using(Words.NONE, null), object, used);
        }
        Thing other = second.thing();
        List<Move> moves = new ArrayList<>(asTool(used, other));
        moves.addAll(asTool(other, used));
        if (used instanceof Artifact artifact) {
            ordinaryUse(artifact, other).ifPresent(moves::add);
        }
        // An action that is spent comes last, for what it has to say the second time.
        moves.addAll(trials.acts(
                List.of(new Target(other, used.id())),
                (action, word) -> used.id().equals(action.tool())));
        return trials.firstSettled(command, moves)
                .orElseGet(() -> Reading.refusal(
                        "You see no way to use " + scene.the(used.id()) + " on " + scene.the(other.id()) + "."));
    }

    private Reading byItself(Command command, Referent object, Thing used) {
        List<Target> itself = List.of(new Target(used, null));
        Optional<Reading> own = trials.attempt(command, itself, Optional.empty());
        if (own.filter(Reading::succeeds).isPresent()) {
            return own.get();
        }
        for (Thing other : scope.things()) {
            Optional<Reading> reading = trials.firstSettled(command, asTool(used, other));
            if (reading.filter(Reading::fits).isPresent()) {
                return reading.get().about(other.id()).assuming("on " + scene.the(other.id()));
            }
        }
        return own.or(() -> trials.firstSettled(command, asTool(used, null)))
                .or(() -> object.is("fixed") || object.is("item")
                        ? trials.firstSettled(command, trials.acts(itself, (action, word) -> isPurpose(action)))
                                .filter(Reading::fits)
                        : Optional.empty())
                .filter(reading ->
                        !(object.is("portal") && reading.isQuestion())) // "Try the gate" is no call for a tool.
                .or(() -> inALock(command, object, used))
                .orElseGet(() -> stock.reply(command, object));
    }

    /** A key is for trying in whatever is locked here, though it does not fit. */
    private Optional<Reading> inALock(Command command, Referent object, Thing used) {
        return scope.things().stream()
                .filter(thing -> object.isKey() && scene.state().is(thing.id(), Mark.LOCKED))
                .findFirst()
                .map(locked -> trials.only(command, new Move.Handle(Move.Verb.UNLOCK, locked.id(), used.id()))
                        .assuming("on " + scene.the(locked.id())));
    }

    /** The moves in which one thing serves on another, or on the room. */
    private List<Move> asTool(Thing tool, @Nullable Thing subject) {
        List<Move> moves = new ArrayList<>(trials.acts(
                List.of(new Target(subject, tool.id())),
                (action, word) -> tool.id().equals(action.tool())
                        && !scene.state().story().isSpent(action)));
        if (subject != null
                && scene.state().is(subject.id(), Mark.LOCKED)
                && subject.lock().filter(lock -> tool.id().equals(lock.key())).isPresent()) {
            moves.add(new Move.Handle(Move.Verb.UNLOCK, subject.id(), tool.id()));
        }
        return moves;
    }

    private Optional<Move> ordinaryUse(Artifact used, Thing other) {
        Move.Verb verb;
        if (other instanceof Monster) {
            verb = used.force() > 0 ? Move.Verb.ATTACK : Move.Verb.GIVE;
        } else if (scene.state().is(other.id(), Mark.LOCKED)) {
            verb = Move.Verb.UNLOCK;
        } else if (other.isContainer()) {
            verb = Move.Verb.PUT;
        } else {
            return Optional.empty();
        }
        return Optional.of(new Move.Handle(verb, other.id(), used.id()));
    }

    /** An action that changes something, and not for the worse, is presumably what its thing is for. */
    private static boolean isPurpose(Action action) {
        return action.changesAnything() && !Harm.hurts(action);
    }
}
