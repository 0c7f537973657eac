package wordgames.jotto;

/**
 * A guess and the answer that it got.
 *
 * @param right whether the guess was the secret; a hint of 5 does not tell, since an anagram gets it too
 */
public record Turn(Word guess, int hint, boolean right) {
    /** The true answer to a guess. */
    public static Turn of(Word guess, Word secret) {
        return new Turn(guess, secret.hintFor(guess), guess.equals(secret));
    }

    /** Whether that secret would have got this answer. */
    public boolean fits(Word secret) {
        return secret.hintFor(guess) == hint && guess.equals(secret) == right;
    }

    public boolean isAnagram() {
        return hint == Word.LENGTH && !right;
    }
}
