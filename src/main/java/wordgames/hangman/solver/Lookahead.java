package wordgames.hangman.solver;

import java.util.List;
import wordgames.hangman.Candidates;

/**
 * Tries each of the commonest few letters, plays every candidate to the end from there with {@link CommonestLetter},
 * and takes the letter that loses the fewest. The commonest letter is always among those tried, so over a whole list
 * this never does worse than that strategy.
 */
public final class Lookahead implements Strategy {
    private static final int LETTERS_TRIED = 8;

    private final Strategy playout = new CommonestLetter();

    @Override
    public char choose(Candidates candidates) {
        List<Character> letters =
                CommonestLetter.ranked(candidates.words(), candidates.board().tried());
        char best = letters.get(0);
        int fewest = losses(candidates, Integer.MAX_VALUE);
        for (char letter : letters.subList(1, Math.min(LETTERS_TRIED, letters.size()))) {
            int lost = fewest == 0 ? 0 : lossesAfter(letter, candidates, fewest);
            if (lost < fewest) {
                best = letter;
                fewest = lost;
            }
        }
        return best;
    }

    /** How many of the candidates the playout loses. Counting may stop once it has reached {@code enough}. */
    private int losses(Candidates candidates, int enough) {
        int lives = candidates.board().lives();
        if (lives == 0) {
            return candidates.size();
        }
        // Each miss rules out a word and the last word costs none, so these cannot use up the lives.
        if (candidates.size() <= lives) {
            return 0;
        }
        return lossesAfter(playout.choose(candidates), candidates, enough);
    }

    private int lossesAfter(char letter, Candidates candidates, int enough) {
        int lost = 0;
        for (Candidates family : candidates.split(letter)) {
            lost += losses(family, enough - lost);
            if (lost >= enough) {
                break;
            }
        }
        return lost;
    }
}
