package wordgames.hangman.ui;

import java.util.Locale;
import java.util.Optional;
import wordgames.hangman.Board;
import wordgames.hangman.Game;
import wordgames.hangman.spi.GameView;

/** The view that interfaces are handed. It has no link to the game, so not even reflection finds the word early. */
record Snapshot(Board board, Optional<String> hiddenWord) implements GameView {
    static Snapshot of(Game game) {
        return new Snapshot(
                game.board(), game.board().isOver() ? Optional.of(capitals(game.word())) : Optional.empty());
    }

    static String capitals(String letters) {
        return letters.toUpperCase(Locale.ROOT);
    }

    @Override
    public String pattern() {
        return capitals(board.pattern());
    }

    @Override
    public String hits() {
        return capitals(board.hits());
    }

    @Override
    public String misses() {
        return capitals(board.misses());
    }

    @Override
    public int missLimit() {
        return Board.MISS_LIMIT;
    }

    @Override
    public boolean isOver() {
        return board.isOver();
    }

    @Override
    public boolean isWon() {
        return board.isWon();
    }
}
