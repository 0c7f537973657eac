package wordgames.hangman.ui;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wordgames.hangman.Board;

/** What the computer says on hearing the word that beat it: the first wrong answer, if there was one. */
final class LossReview {
    private LossReview() {}

    static String of(Board end, String word, List<String> known) {
        String shown = Snapshot.capitals(word);
        if (word.length() != end.length()) {
            return "You gave the length as " + end.length() + ", but for " + shown + " it is " + word.length() + ".";
        }
        for (int turn = 0; turn < end.tried().length(); turn++) {
            char letter = end.tried().charAt(turn);
            String given = answer(letter, end.pattern());
            String right = answer(letter, word);
            if (!given.equals(right)) {
                return "For " + Character.toUpperCase(letter) + " you said " + given + ", but for " + shown
                        + " the answer is " + right + ".";
            }
        }
        return "You have won! " + (known.contains(word) ? "I knew " + shown + ", too." : shown + " is new to me.");
    }

    private static String answer(char letter, String word) {
        String places = IntStream.rangeClosed(1, word.length())
                .filter(place -> word.charAt(place - 1) == letter)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" "));
        return "\"" + (places.isEmpty() ? "no" : places) + "\"";
    }
}
