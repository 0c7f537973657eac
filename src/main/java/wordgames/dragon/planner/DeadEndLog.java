package wordgames.dragon.planner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.search.Trail;
import wordgames.dragon.search.Trimmer;
import wordgames.dragon.state.GameState;
import wordgames.dragon.survey.Ruin;
import wordgames.dragon.survey.Survey;
import wordgames.dragon.world.Place;
import wordgames.dragon.world.Script;

/** Keeps one way into each dead end: the shortest in the first game that has it. Two are the same dead end if the last move is of the same kind. */
final class DeadEndLog {
    /** What the player did wrong: the move, whatever its tool, and for a walk the room that it leaves. */
    private record Mistake(List<String> verb, Optional<Place> place, boolean isMeant) {}

    private record Entry(GameState game, List<Move> moves, Predicate<GameState> isLost) {}

    private static final int SHORT_WAIT = 3;

    private final Rules rules;
    private final List<Script> marked;
    private final Map<Mistake, Entry> shortest = new LinkedHashMap<>();

    DeadEndLog(Rules rules) {
        this.rules = rules;
        this.marked = rules.world().scripts().stream().filter(Script::deadEnd).toList();
    }

    /** The test must be true only of states that are certainly lost. */
    void note(GameState game, GameState before, Move move, Trail after, Predicate<GameState> isLost) {
        boolean isLate = isRunningOutOfTime(before, isLost);
        boolean isMeant = marked.stream()
                .map(Script::key)
                .anyMatch(key -> after.state().story().spent().contains(key)
                        || (isLate && after.state().story().timers().containsKey(key)));
        Mistake mistake = isLate
                ? new Mistake(Move.Simple.WAIT.names(), Optional.empty(), isMeant)
                : new Mistake(
                        move.names(),
                        move instanceof Move.Go
                                ? Optional.of(before.here())
                                : move.things().<Place>map(thing -> thing).findFirst(),
                        isMeant);
        shortest.merge(
                mistake,
                new Entry(game, after.moves(), isLost),
                (old, found) -> found.game().equals(old.game())
                                && found.moves().size() < old.moves().size()
                        ? found
                        : old);
    }

    /** If a short wait would be as bad, the mistake is not the move but to have taken so long. */
    private boolean isRunningOutOfTime(GameState state, Predicate<GameState> isLost) {
        GameState later = state;
        for (int turn = 0; turn < SHORT_WAIT; turn++) {
            if (rules.play(later, Move.Simple.WAIT) instanceof Outcome.Done waited) {
                later = waited.state();
            }
        }
        return later.isOver() ? later.isLost() : isLost.test(later);
    }

    boolean isEmpty() {
        return shortest.isEmpty();
    }

    List<DeadEnd> deadEnds() {
        return shortest.entrySet().stream()
                .map(entry -> deadEnd(entry.getValue(), entry.getKey().isMeant()))
                .sorted(Comparator.comparingInt(deadEnd -> deadEnd.moves().size()))
                .toList();
    }

    /** A way that was found far along a plan has much in it that the dead end does not need. */
    private DeadEnd deadEnd(Entry entry, boolean isMeant) {
        List<Move> moves = entry.moves();
        Move last = moves.get(moves.size() - 1);
        Predicate<GameState> isOnTheBrink = state -> rules.play(state, last) instanceof Outcome.Done done
                && !done.state().isOver()
                && entry.isLost().test(done.state())
                && !entry.isLost().test(state);
        List<Move> lead = moves.subList(0, moves.size() - 1);
        List<Move> needed = new ArrayList<>(new Trimmer<Move>(rules, move -> move, isOnTheBrink)
                .trim(entry.game(), lead, lead.size())
                .map(kept -> kept.stream().map(Trimmer.Played::item).toList())
                .orElse(lead));
        needed.add(last);
        List<Hint> hints = Plans.of(rules, entry.game(), needed);
        GameState end = ((Outcome.Done) rules.play(hints.get(hints.size() - 1).state(), last)).state();
        return new DeadEnd(hints, Survey.ruinOf(end).filter(ruin -> !(ruin instanceof Ruin.NoWay)), isMeant);
    }
}
