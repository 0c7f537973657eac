package wordgames.hangman.solver;

import java.util.List;
import wordgames.hangman.Board;

/**
 * Guesses at a word that is not in the list, from how the list's words are spelt. Each run of three places on the board
 * has one vote, shared among the letters that fill its blanks wherever such a run occurs in the list.
 */
final class SpellingModel {
    private static final int RUN = 3;

    /** Stands before and after a word, so that beginnings and endings count as spelling too. */
    private static final String EDGE = " ";

    private final Board board;
    private final double[] votes = new double['z' + 1];

    private SpellingModel(Board board) {
        this.board = board;
    }

    static char choose(Board board, List<String> words) {
        SpellingModel spelling = new SpellingModel(board);
        String pattern = EDGE + board.pattern() + EDGE;
        for (int start = 0; start + RUN <= pattern.length(); start++) {
            spelling.vote(pattern.substring(start, start + RUN), words);
        }
        return spelling.favourite();
    }

    private void vote(String run, List<String> words) {
        int[] fillings = new int[votes.length];
        int total = 0;
        for (String word : words) {
            String spelling = EDGE + word + EDGE;
            for (int start = 0; start + RUN <= spelling.length(); start++) {
                if (matches(run, spelling, start)) {
                    spelling.substring(start, start + RUN).chars().forEach(letter -> fillings[letter]++);
                    total++;
                }
            }
        }
        for (char letter = 'a'; letter <= 'z' && total > 0; letter++) {
            votes[letter] += (double) fillings[letter] / total;
        }
    }

    private boolean matches(String run, String spelling, int start) {
        for (int place = 0; place < RUN; place++) {
            char found = spelling.charAt(start + place);
            boolean hidden = Character.isLetter(found) && !board.hasTried(found);
            if (run.charAt(place) != (hidden ? Board.BLANK : found)) {
                return false;
            }
        }
        return true;
    }

    private char favourite() {
        char best = Board.BLANK;
        for (char letter = 'a'; letter <= 'z'; letter++) {
            if (!board.hasTried(letter) && (best == Board.BLANK || votes[letter] > votes[best])) {
                best = letter;
            }
        }
        return best;
    }
}
