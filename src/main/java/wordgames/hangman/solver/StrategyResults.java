package wordgames.hangman.solver;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import wordgames.hangman.Board;
import wordgames.hangman.Game;

/** How a strategy fared against every word of a list. */
public record StrategyResults(int words, int won) {
    /** Plays every word, and hands each with its final board to {@code games} in the list's order. */
    public static StrategyResults of(Strategy strategy, List<String> words, BiConsumer<String, Board> games) {
        Map<String, String> tried = strategy.playAll(words, Board::isOver);
        int won = 0;
        for (String word : words) {
            Board end = replay(word, Objects.requireNonNull(tried.get(word)));
            games.accept(word, end);
            won += end.isWon() ? 1 : 0;
        }
        return new StrategyResults(words.size(), won);
    }

    public double percentWon() {
        return 100.0 * won / words;
    }

    /** The real rules judge each game, so that a slip in the search cannot flatter it. */
    private static Board replay(String word, String letters) {
        Game game = Game.hiding(word);
        for (int turn = 0; turn < letters.length(); turn++) {
            game = game.guess(letters.charAt(turn));
        }
        return game.board();
    }
}
