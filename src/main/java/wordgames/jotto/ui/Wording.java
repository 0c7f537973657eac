package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wordgames.jotto.Game;
import wordgames.jotto.Letters;
import wordgames.jotto.Marks;
import wordgames.jotto.Notepad;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.storage.Assistance;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** Turns, marks and results in words. Scripts match many of these lines, so their forms must not change. */
final class Wording {
    private Wording() {}

    static Text turnNumber(int turn) {
        return Text.of(Style.STRONG, "Turn " + turn + " of " + Game.MOST_TURNS);
    }

    static Text turn(Turn turn) {
        return Text.of(turn.guess() + "  hint " + turn.hint());
    }

    static Text secret(Word secret) {
        return Text.of(Style.NOTICE, "Secret: " + secret);
    }

    static Text won(int turns) {
        return Text.of(Style.GOOD, "You won in " + count(turns, "turn") + "!");
    }

    static Text lost(Word secret) {
        return Text.of(Style.BAD, "You lost. The secret word was " + secret + ".");
    }

    static Text left(Word secret) {
        return Text.of("The secret word was " + secret + ".");
    }

    static String invalid(String guess, String reason) {
        return "Invalid guess \"" + guess + "\": " + reason + ".";
    }

    /** The hints without their guesses tell the story of a game and nothing about its word. */
    static Text toShare(String caption, Position.Player end) {
        Game game = end.game();
        String hints = game.turns().stream().map(turn -> " " + turn.hint()).collect(Collectors.joining());
        return Text.of("To share: " + score(caption, game.isWon(), game.turns().size(), end.help()))
                .then(hints.isEmpty() ? "" : " |" + hints);
    }

    static String score(String caption, boolean won, int turns, Assistance help) {
        String helped = switch (help) {
            case NONE -> "";
            case HINTED -> " (hinted)";
            case CHEATED -> " (peeked)";
        };
        return "Jotto " + caption + " " + (won ? String.valueOf(turns) : "X") + "/" + Game.MOST_TURNS + helped;
    }

    static Text notepad(Marks marks) {
        Letters open = Letters.ALL.without(marks.in()).without(marks.out());
        return Text.of("In: " + orNone(marks.in()) + "   Out: " + orNone(marks.out()) + "   Open: " + orNone(open));
    }

    /** What is wrong with the player's marks, if anything. */
    static List<Text> contradictions(Notepad.Reading reading) {
        List<String> sentences = new ArrayList<>();
        Marks refuted = reading.refuted();
        if (!refuted.in().isEmpty()) {
            sentences.add("Marking " + refuted.in() + " in contradicts the hints.");
        }
        if (!refuted.out().isEmpty()) {
            sentences.add("Marking " + refuted.out() + " out contradicts the hints.");
        }
        if (sentences.isEmpty() && !reading.consistent()) {
            sentences.add("Taken together, your marks contradict the hints: no five letters fit both.");
        }
        return sentences.stream().map(sentence -> Text.of(Style.BAD, sentence)).toList();
    }

    /** A line a turn, each with those of its letters that are marked. */
    static List<Text> history(List<Turn> turns, Marks marks) {
        List<Text> lines = new ArrayList<>();
        for (Turn turn : turns) {
            Letters letters = turn.guess().letters();
            lines.add(Text.of((lines.size() + 1) + ". ")
                    .alignedRight(4)
                    .then(turn(turn))
                    .then(labelled("in", marks.in().sharedWith(letters)))
                    .then(labelled("out", marks.out().sharedWith(letters))));
        }
        return turns.isEmpty() ? List.of(Text.of("No guesses yet.")) : lines;
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private static String labelled(String label, Letters letters) {
        return letters.isEmpty() ? "" : "   " + label + ": " + letters;
    }

    private static String orNone(Letters letters) {
        return letters.isEmpty() ? "none" : letters.toString();
    }
}
