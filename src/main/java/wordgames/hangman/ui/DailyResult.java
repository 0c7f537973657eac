package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import wordgames.hangman.Board;
import wordgames.storage.GameRecord;

/** Tells how a daily game went without giving away a letter. */
final class DailyResult {
    static final String USED_UP = "You have played today's word. A new one comes at midnight.";

    private DailyResult() {}

    /** For a day of which there is no board, and at most a record. */
    static List<String> reminder(Optional<GameRecord> result) {
        return result.map(game -> List.of(USED_UP, headline(game.date(), game.won(), game.turns(), game.hinted())))
                .orElse(List.of(USED_UP));
    }

    /** A game that was discarded has no result to share. */
    static List<String> toShare(LocalDate day, Round round) {
        Board end = round.board();
        String guesses = end.tried()
                .chars()
                .mapToObj(letter -> end.hits().indexOf(letter) >= 0 ? "+" : "-")
                .collect(Collectors.joining(" "));
        return end.isOver()
                ? List.of(headline(day, end.isWon(), end.misses().length(), round.isHinted()), guesses)
                : List.of();
    }

    private static String headline(LocalDate day, boolean won, int misses, boolean hinted) {
        return "Hangman " + day + ": " + (won ? "won" : "lost") + ", " + misses + " of " + Board.USUAL_MISS_LIMIT
                + " misses" + (hinted ? ", hinted" : "");
    }
}
