package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import wordgames.hangman.Board;
import wordgames.storage.GameRecord;

/** Tells how a daily game went without giving away a letter. */
public record DailyResult(LocalDate day, String mode) {
    /** What a player who has had today's word is told instead of a second game. */
    public List<String> reminder(GameRecord played) {
        return List.of(
                "You have played today's word. A new one comes at midnight.", headline(played.won(), played.turns()));
    }

    List<String> toShare(Board end) {
        String guesses = end.tried()
                .chars()
                .mapToObj(letter -> end.hits().indexOf(letter) >= 0 ? "+" : "-")
                .collect(Collectors.joining(" "));
        return List.of(headline(end.isWon(), end.misses().length()), guesses);
    }

    private String headline(boolean won, int misses) {
        String level = mode.equals(Opponent.CLASSIC) ? "" : " (" + mode + ")";
        return "Hangman " + day + level + ": " + (won ? "won" : "lost") + ", " + misses + " of " + Board.MISS_LIMIT
                + " misses";
    }
}
