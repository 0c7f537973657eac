package wordgames.jotto;

import java.util.List;
import java.util.stream.Stream;

/** One game: a secret and the turns spent on it. */
public record Game(Word secret, List<Turn> turns) {
    public static final int MOST_TURNS = 20;

    public Game {
        turns = List.copyOf(turns);
    }

    public static Game of(Word secret) {
        return new Game(secret, List.of());
    }

    public Game guess(Word guess) {
        if (isOver()) {
            throw new IllegalStateException("The game is over");
        }
        return new Game(
                secret,
                Stream.concat(turns.stream(), Stream.of(Turn.of(guess, secret))).toList());
    }

    public Turn lastTurn() {
        return turns.get(turns.size() - 1);
    }

    public boolean isWon() {
        return !turns.isEmpty() && lastTurn().right();
    }

    public boolean isOver() {
        return isWon() || turns.size() == MOST_TURNS;
    }
}
