package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;

/** A reason to turn down a legal guess, at no cost to the player. */
@FunctionalInterface
interface GuessCheck {
    GuessCheck NONE = (guess, turns) -> Optional.empty();

    /** A guess made before can tell nothing new. */
    GuessCheck NO_REPEATS = (guess, turns) -> first(turns, turn -> turn.guess().equals(guess))
            .map(turn -> "You have tried " + guess + " already: its hint was " + turn.hint() + ". That cost no turn.");

    Optional<String> objection(Word guess, List<Turn> turns);

    /** Allows only a known word that could still be the secret. */
    static GuessCheck strict(Set<String> known) {
        return (guess, turns) -> first(turns, turn -> !turn.fits(guess))
                .map(turn -> misfit(guess, turn))
                .or(() ->
                        known.contains(guess.text()) ? Optional.empty() : Optional.of("it must be a word that I know"))
                .map(reason -> Wording.invalid(guess.toString(), "in strict play " + reason));
    }

    private static String misfit(Word guess, Turn turn) {
        return turn.guess().equals(guess)
                ? "it must not be a word that you have tried"
                : "it must share " + Wording.count(turn.hint(), "letter") + " with " + turn.guess() + ", not "
                        + guess.hintFor(turn.guess());
    }

    private static Optional<Turn> first(List<Turn> turns, Predicate<Turn> test) {
        return turns.stream().filter(test).findFirst();
    }
}
