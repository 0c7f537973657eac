package wordgames.hangman.ui;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import wordgames.chance.Dice;
import wordgames.hangman.Game;
import wordgames.storage.GameRecorder.Help;
import wordgames.words.Deck;

/**
 * The side that hides the words.
 *
 * @param mode how the records name this way of playing
 * @param greeting shown as each game begins
 */
public record Opponent(String mode, Help help, Optional<String> greeting, Supplier<Game> games) {
    public static final String CLASSIC = "classic";

    public static Opponent honest(String mode, Supplier<String> words) {
        return new Opponent(mode, Help.NONE, Optional.empty(), () -> Game.hiding(words.get()));
    }

    public static Opponent daily(LocalDate day, List<String> words) {
        return new Opponent(
                CLASSIC,
                Help.NONE,
                Optional.of("This is the word of " + day + "."),
                () -> Game.hiding(Deck.wordOf(day, words)));
    }

    /** Always hides the same word, so that a script can test the game. */
    public static Opponent forTesting() {
        return new Opponent(CLASSIC, Help.CHEATED, Optional.empty(), () -> Game.hiding("calpoly"));
    }

    /** Draws lengths as often as the list has them, and shuffles so that the word it owns up to is not predictable. */
    public static Opponent evil(List<String> words, Dice dice) {
        return new Opponent(
                "evil",
                Help.NONE,
                Optional.of("I have not chosen a word, but I will never lie. Corner me."),
                () -> Game.evil(dice.pick(words).length(), dice.shuffled(words)));
    }
}
