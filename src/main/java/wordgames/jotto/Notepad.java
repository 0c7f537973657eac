package wordgames.jotto;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The alphabet that a player keeps beside the guesses. It never sees the secret.
 *
 * @param own the player's marks, which may be wrong
 * @param deducing whether the letters that the hints force are marked as well
 */
public record Notepad(Marks own, boolean deducing) {
    /**
     * The notepad in the light of some turns.
     *
     * @param marks what to show
     * @param refuted those of the player's marks that the hints prove wrong
     * @param consistent whether the player's marks can all be right at once
     */
    public record Reading(Marks marks, Marks refuted, boolean consistent) {}

    public Notepad marked(UnaryOperator<Marks> change) {
        return new Notepad(change.apply(own), deducing);
    }

    public Notepad withDeductionSwitched() {
        return new Notepad(own, !deducing);
    }

    public Reading read(List<Turn> turns) {
        if (!deducing) {
            return new Reading(own, Marks.NONE, true);
        }
        Marks forced = Deduction.from(turns, Marks.NONE).orElseThrow();
        return new Reading(
                own.overruledBy(forced),
                own.contradictedBy(forced),
                Deduction.from(turns, own).isPresent());
    }
}
