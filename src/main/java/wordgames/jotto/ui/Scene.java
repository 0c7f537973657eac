package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.terminal.Text;

/**
 * All that the board shows at one moment.
 *
 * @param mode the way of playing, shown beside the title
 * @param side the narrow panel on the right
 */
record Scene(String mode, Sheet sheet, Panel side) {
    /**
     * One player's guesses.
     *
     * @param live whether another guess is awaited
     * @param notepad empty for the computer, which keeps none
     * @param secret present once it may be seen
     */
    record Sheet(String heading, List<Turn> turns, boolean live, Optional<Marks> notepad, Optional<Word> secret) {
        /** The turn in play, or else the last one played. */
        int turnNumber() {
            return Math.max(1, Math.min(turns.size() + (live ? 1 : 0), Game.MOST_TURNS));
        }
    }

    record Panel(String heading, List<Text> rows) {}
}
