package wordgames.dragon.search;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.RoomId;

/** Takes out of a sequence every move that it can do without. Each shorter sequence is replayed before it is believed. */
public final class Trimmer<T> {
    /** A move that is refused drops out too, but after this many the player has plainly lost the thread. */
    private static final int REFUSALS = 3;

    /** An item of the sequence, with the state in which its move is made. */
    public record Played<T>(GameState before, T item) {}

    private final Rules rules;
    private final Function<T, Move> moveOf;
    private final Predicate<GameState> goal;

    public Trimmer(Rules rules, Function<T, Move> moveOf, Predicate<GameState> goal) {
        this.rules = rules;
        this.moveOf = moveOf;
        this.goal = goal;
    }

    /**
     * The items less those that are not needed for the goal; empty if they do not reach it.
     *
     * @param leading how many, from the first, are to be looked at
     */
    public Optional<List<Played<T>>> trim(GameState start, List<T> items, int leading) {
        return replay(start, items).map(whole -> trim(whole, leading));
    }

    private List<Played<T>> trim(List<Played<T>> whole, int leading) {
        List<Played<T>> played = whole;
        for (int length = Integer.MAX_VALUE; played.size() < length; ) {
            length = played.size();
            // Going backwards, a thing's use is taken out before the walk to fetch it is looked at.
            for (int at = Math.min(length, leading) - 1; at >= 0; at = Math.min(at, played.size()) - 1) {
                for (int end : endsOfCuts(played, at)) {
                    Optional<List<Played<T>>> rest =
                            replay(played.get(at).before(), itemsOf(played.subList(end, played.size())));
                    if (rest.isPresent()) {
                        played = Stream.concat(played.subList(0, at).stream(), rest.get().stream())
                                .toList();
                        break;
                    }
                }
            }
        }
        return played;
    }

    /** A cut is one move or, if the player is later back in this room, all that they did in between. */
    private List<Integer> endsOfCuts(List<Played<T>> played, int at) {
        RoomId room = played.get(at).before().here();
        int back = at + 1;
        while (back < played.size() && !played.get(back).before().here().equals(room)) {
            back++;
        }
        return back > at + 1 && back < played.size() ? List.of(back, at + 1) : List.of(at + 1);
    }

    private List<T> itemsOf(List<Played<T>> played) {
        return played.stream().map(Played::item).toList();
    }

    private Optional<List<Played<T>>> replay(GameState start, List<T> items) {
        List<Played<T>> played = new ArrayList<>();
        GameState state = start;
        int refusals = 0;
        for (Iterator<T> rest = items.iterator(); rest.hasNext() && !state.isOver() && refusals <= REFUSALS; ) {
            T item = rest.next();
            if (rules.play(state, moveOf.apply(item)) instanceof Outcome.Done done) {
                played.add(new Played<>(state, item));
                state = done.state();
            } else {
                refusals++;
            }
        }
        return goal.test(state) ? Optional.of(played) : Optional.empty();
    }
}
