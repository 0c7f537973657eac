package wordgames.hangman.spi;

import java.util.Optional;

/**
 * What the player may know of a game at one moment. A view never changes, and it does not hold the hidden word until
 * the game is over. All letters are capitals, and but for the two {@code written} methods they are A to Z.
 *
 * <p>The game supplies the views. Later releases will add only default methods, so a stand-in that you write for your
 * own tests will go on working.
 */
public interface GameView {
    /**
     * The letters of the word so far. A phrase has no spaces here, and no letter has an accent.
     *
     * @return 1 to 30 characters, with an underscore for each letter not yet found, such as {@code _E__E}
     */
    String pattern();

    /**
     * The guesses that are in the word.
     *
     * @return each letter once, in the order guessed
     */
    String hits();

    /**
     * The guesses that are not in the word. Its length is the guess count.
     *
     * @return each letter once, in the order guessed, and a question mark for each wrong {@code /word}
     */
    String misses();

    /**
     * The number of misses that loses the game. Draw the gallows from this rather than assume seven.
     *
     * @return at least 1
     */
    int missLimit();

    /**
     * Whether the game has ended.
     *
     * @return true once it is won or lost
     */
    boolean isOver();

    /**
     * Whether the player has won.
     *
     * @return true once every letter is found
     */
    boolean isWon();

    /**
     * The hidden word.
     *
     * @return empty until the game is over
     */
    Optional<String> hiddenWord();

    /**
     * The word so far as it is written, which is better to show than {@link #pattern()}.
     *
     * @return with its spaces and hyphens, and the accents of the letters found, such as {@code C__É __ L___}
     */
    default String writtenPattern() {
        return pattern();
    }

    /**
     * The hidden word as it is written, place for place with {@link #writtenPattern()}.
     *
     * @return empty until the game is over
     */
    default Optional<String> writtenWord() {
        return hiddenWord();
    }

    /**
     * What kind of word it is, such as {@code animals}.
     *
     * @return empty unless its list says
     */
    default Optional<String> category() {
        return Optional.empty();
    }
}
