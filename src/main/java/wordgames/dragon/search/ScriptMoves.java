package wordgames.dragon.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Move;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.OwnedAction;
import wordgames.dragon.world.Action;
import wordgames.dragon.world.Direction;
import wordgames.dragon.world.Exit;
import wordgames.dragon.world.InsteadRule;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.ThingId;
import wordgames.dragon.world.World;

/** The moves that set off a world's own scripts. */
public final class ScriptMoves {
    private static final Map<String, Move.Verb> OWN_VERBS =
            Stream.of(Move.Verb.values()).collect(Collectors.toMap(Move.Verb::word, verb -> verb));

    /** Said to an action that takes any words. */
    private static final String SOME_WORDS = "something";

    private ScriptMoves() {}

    /** Whether the game has a meaning of its own for the word, and one that changes something. */
    static boolean isOwnVerb(String word) {
        return OWN_VERBS.getOrDefault(word, Move.Verb.EXAMINE) != Move.Verb.EXAMINE;
    }

    /** Each way to ask for an action, the author's first choice first. */
    public static List<Move> askingFor(OwnedAction owned, GameState state) {
        List<Move> moves = new ArrayList<>();
        ThingId subject = owned.subject();
        ThingId tool = owned.action().tool();
        for (String word : owned.words()) {
            for (String said : phrases(owned.action(), state)) {
                if (subject == null || owned.kind() == OwnedAction.Kind.ACTION) {
                    Move.Verb verb = OWN_VERBS.get(word);
                    moves.add(
                            verb != null && subject != null && said.isEmpty()
                                    ? new Move.Handle(verb, subject, tool)
                                    : new Move.Act(word, subject, tool, said));
                } else {
                    moves.add(
                            owned.kind() == OwnedAction.Kind.TOPIC
                                    ? new Move.Ask(subject, word)
                                    : new Move.Order(subject, word, tool, said));
                }
            }
        }
        return moves;
    }

    private static List<String> phrases(Action action, GameState state) {
        return action.phrases().isEmpty()
                ? List.of("")
                : action.phrases().stream()
                        .map(state::say)
                        .map(phrase -> phrase.equals(Action.ANY_WORDS) ? SOME_WORDS : phrase)
                        .toList();
    }

    /** Moves that the rule catches: one by each name, on each of the things that it could apply to. */
    public static List<Move> caughtBy(InsteadRule rule, List<ThingId> inSight, GameState state) {
        List<Move> moves = new ArrayList<>();
        for (Exit exit : state.world().room(state.here()).exits()) {
            if (rule.subject() == null || exit.portal().equals(rule.subject())) {
                moves.add(new Move.Go(exit.direction()));
            }
        }
        List<@Nullable ThingId> subjects = new ArrayList<>();
        if (rule.subject() == null) {
            moves.addAll(List.of(Move.Simple.values()));
            Stream.of(Direction.values()).map(Move.Go::new).forEach(moves::add);
            subjects.add(null);
        }
        inSight.stream()
                .filter(thing -> rule.subject() == null || thing.equals(rule.subject()))
                .sorted(Comparator.comparing(ThingId.PLAYER::equals))
                .forEach(subjects::add);
        subjects.forEach(subject -> moves.addAll(madeOn(subject, state.world())));
        return moves.stream().filter(move -> rule.catches(move.names())).toList();
    }

    private static List<Move> madeOn(@Nullable ThingId subject, World world) {
        List<Move> moves = new ArrayList<>();
        if (subject != null) {
            Stream.of(Move.Verb.values()).forEach(verb -> moves.add(new Move.Handle(verb, subject)));
            if (world.thing(subject) instanceof Monster) {
                moves.add(new Move.Ask(subject, ""));
                moves.add(new Move.Order(subject, "wait", null, ""));
            }
        }
        world.actions()
                .flatMap(action -> action.words().stream())
                .filter(word -> !OWN_VERBS.containsKey(word))
                .distinct()
                .forEach(word -> moves.add(new Move.Act(word, subject, null)));
        return moves;
    }
}
