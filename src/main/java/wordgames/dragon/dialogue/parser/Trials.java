package wordgames.dragon.dialogue.parser;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Refusals;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.vocabulary.Deed;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Thing;
import wordgames.dragon.world.ThingId;

/**
 * Finds the move that a command means by trying the candidates on the rules, in this order: the world's action for the
 * very words typed, the game's own move, the world's action for a synonym, and its action for a verb that is near enough.
 */
final class Trials {
    static final String NEEDS_A_TOOL = "It will take more than that. Some tool might do it.";

    private final Vocabulary vocabulary;
    private final Scene scene;

    Trials(Vocabulary vocabulary, Scene scene) {
        this.vocabulary = vocabulary;
        this.scene = scene;
    }

    /** What an action would be done to, or null for the room, and with what. */
    record Target(@Nullable Thing subject, @Nullable ThingId tool) {}

    /** The reading of the first candidate that settles the matter; nothing if none has anything to do with it. */
    Optional<Reading> attempt(Command command, List<Target> targets, Optional<Move> builtIn) {
        List<Move> candidates = new ArrayList<>(acts(targets, (action, word) -> isTyped(command, word, builtIn)));
        if (builtIn.filter(this::isBlow).isPresent()) {
            candidates.removeIf(move -> !(scene.play(move) instanceof Outcome.Done));
        }
        builtIn.ifPresent(candidates::add);
        candidates.addAll(synonyms(command.verb(), targets));
        candidates.addAll(acts(targets, (action, word) -> isNear(command.verb(), action, word)));
        return firstSettled(command, candidates);
    }

    Optional<Reading> firstSettled(Command command, List<Move> candidates) {
        Optional<Reading> nearestMiss = Optional.empty();
        for (Move move : candidates) {
            Outcome outcome = scene.play(move);
            if (!(outcome instanceof Outcome.Refused refused) || isFinal(refused)) {
                return Optional.of(reading(command, move, outcome));
            } else if (nearestMiss.isEmpty()) {
                nearestMiss = Optional.of(reading(command, move, outcome));
            }
        }
        return nearestMiss;
    }

    /** "Wear the gown", where the world's action wants it carried and it is still on the floor. */
    Optional<Reading> onceTaken(Command command, Referent object, List<Target> targets) {
        ThingId id = object.id();
        if (id == null || !object.is("loose") || command.verb().deed() != Deed.GESTURE) {
            return Optional.empty();
        }
        Move take = new Move.Handle(Move.Verb.TAKE, id);
        return scene.play(take) instanceof Outcome.Done taken
                ? new Trials(vocabulary, scene.at(taken.state()))
                        .attempt(command, targets, Optional.empty())
                        .filter(Reading::succeeds)
                        .map(then -> Reading.several(List.of(Reading.play(take), then)))
                : Optional.empty();
    }

    /** The reading of a command that can only be this move. */
    Reading only(Command command, Move move) {
        return reading(command, move, scene.play(move));
    }

    private static boolean isFinal(Outcome.Refused refused) {
        return !refused.text().isEmpty() || refused.reason() == Outcome.Reason.ALREADY_SO;
    }

    private Reading reading(Command command, Move move, Outcome outcome) {
        if (outcome instanceof Outcome.Refused refused) {
            String text = new Refusals(scene).tell(move, refused);
            boolean apt = EnumSet.of(Outcome.Reason.NOT_NOW, Outcome.Reason.LOCKED, Outcome.Reason.GUARDED)
                    .contains(refused.reason());
            return Reading.of(
                    refused.reason() == Outcome.Reason.ALREADY_SO
                            ? new Intent.Needless(text)
                            : new Intent.Refusal(text, apt));
        } else if (outcome instanceof Outcome.NeedsTool && command.isBodily()) {
            return Reading.refusal(NEEDS_A_TOOL);
        } else if (outcome instanceof Outcome.NeedsTool) {
            return Reading.question(
                    "With what?", command.using(Words.NONE, null).words().plus("with"));
        }
        return Reading.play(move);
    }

    /** The game's own move lets the world go first for its own word, so that needs no separate trial. */
    private static boolean isTyped(Command command, String word, Optional<Move> builtIn) {
        boolean leftToRules = builtIn.isPresent()
                && builtIn.get() instanceof Move.Handle handle
                && handle.verb().word().equals(word);
        Words words = Words.of(word);
        return !leftToRules
                && (words.equals(command.said()) || words.equals(command.said().plus(command.lead())));
    }

    private boolean isBlow(Move move) {
        return move instanceof Move.Handle handle && handle.verb() == Move.Verb.ATTACK;
    }

    List<Move> synonyms(Verb verb, List<Target> targets) {
        return acts(
                targets,
                (action, word) -> verbOf(word)
                        .filter(other -> other.name().equals(verb.name()))
                        .isPresent());
    }

    /** A harmless word is never stretched to a harmful action. */
    private boolean isNear(Verb verb, Action action, String word) {
        return verbOf(word).filter(verb::isLike).isPresent() && (verb.rash() || !Harm.hurts(action));
    }

    Optional<Verb> verbOf(String worldWord) {
        return vocabulary.verb(Words.of(worldWord));
    }

    List<Action> actionsOf(@Nullable Thing subject) {
        return subject == null ? scene.room().actions() : subject.actions();
    }

    /** A move for each action of the targets that passes the test under one of its words. */
    List<Move> acts(List<Target> targets, BiPredicate<Action, String> test) {
        Set<Move> moves = new LinkedHashSet<>();
        for (Target target : targets) {
            ThingId subject = target.subject() == null ? null : target.subject().id();
            for (Action action : actionsOf(target.subject())) {
                action.words().stream()
                        .filter(word -> test.test(action, word))
                        .forEach(word -> moves.add(new Move.Act(word, subject, target.tool())));
            }
        }
        return List.copyOf(moves);
    }

    /** Whether some action of the subject wants just this tool. */
    boolean wants(@Nullable Thing subject, @Nullable ThingId tool) {
        return tool != null && actionsOf(subject).stream().anyMatch(action -> tool.equals(action.tool()));
    }
}
