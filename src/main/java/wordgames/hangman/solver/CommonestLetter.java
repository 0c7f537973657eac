package wordgames.hangman.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wordgames.hangman.Candidates;

/** The textbook strategy: try the letter that the most candidates contain. */
public final class CommonestLetter implements Strategy {
    @Override
    public char choose(Candidates candidates) {
        return ranked(candidates.words(), candidates.board().tried()).get(0);
    }

    /** The untried letters that occur in the words: those in the most words first, then alphabetically. */
    static List<Character> ranked(List<String> words, String tried) {
        int[] wordsWith = new int['z' + 1];
        for (String word : words) {
            for (int place = 0; place < word.length(); place++) {
                if (word.indexOf(word.charAt(place)) == place) {
                    wordsWith[word.charAt(place)]++;
                }
            }
        }
        List<Character> letters = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            if (wordsWith[letter] > 0 && tried.indexOf(letter) < 0) {
                letters.add(letter);
            }
        }
        letters.sort(Comparator.comparingInt(letter -> -wordsWith[letter]));
        return letters;
    }
}
