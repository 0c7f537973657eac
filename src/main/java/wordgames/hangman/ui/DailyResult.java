package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import wordgames.hangman.Board;
import wordgames.storage.GameRecord;

/** Tells how a daily game went without giving away a letter. */
public final class DailyResult {
    private DailyResult() {}

    /** What a player who has had today's word is told instead of a second game. */
    public static List<String> reminder(GameRecord played) {
        return List.of(
                "You have played today's word. A new one comes at midnight.",
                headline(played.date(), played.won(), played.turns()));
    }

    static List<String> toShare(LocalDate day, Board end) {
        String guesses = end.tried()
                .chars()
                .mapToObj(letter -> end.hits().indexOf(letter) >= 0 ? "+" : "-")
                .collect(Collectors.joining(" "));
        return List.of(headline(day, end.isWon(), end.misses().length()), guesses);
    }

    private static String headline(LocalDate day, boolean won, int misses) {
        return "Hangman " + day + ": " + (won ? "won" : "lost") + ", " + misses + " of " + Board.MISS_LIMIT + " misses";
    }
}
