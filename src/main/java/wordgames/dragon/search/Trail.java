package wordgames.dragon.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.rules.Move;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.state.GameState;

/** A state, and the moves that really led to it. */
public final class Trail {
    /** The earlier states are not kept, since a search holds thousands of trails. */
    private record Link(Move move, @Nullable Link before) {}

    private final GameState state;
    private final @Nullable Link last;

    public Trail(GameState start) {
        this(start, null);
    }

    private Trail(GameState state, @Nullable Link last) {
        this.state = state;
        this.last = last;
    }

    public GameState state() {
        return state;
    }

    /** One move further, by the game's own dice; empty if it is refused. */
    public Optional<Trail> then(Move move, Rules rules) {
        return rules.play(state, move) instanceof Outcome.Done done
                ? Optional.of(new Trail(done.state(), new Link(move, last)))
                : Optional.empty();
    }

    public List<Move> moves() {
        Deque<Move> moves = new ArrayDeque<>();
        for (Link link = last; link != null; link = link.before()) {
            moves.addFirst(link.move());
        }
        return List.copyOf(moves);
    }
}
