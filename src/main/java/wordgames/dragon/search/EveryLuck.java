package wordgames.dragon.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import wordgames.dragon.rules.Luck;
import wordgames.dragon.rules.Outcome;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Script;

/** Plays a turn over and over, until chance has fallen in every way that it can. */
final class EveryLuck implements Luck {
    /** The choice made at each roll of this play, and how many there were to choose from. */
    private final List<Integer> chosen = new ArrayList<>();

    private final List<Integer> choices = new ArrayList<>();
    private int roll;

    private EveryLuck() {}

    /** Every state in which the turn can end. Some are missing if the budget runs out. */
    static List<GameState> outcomes(Function<Luck, Outcome> turn, Budget budget) {
        List<GameState> outcomes = new ArrayList<>();
        EveryLuck luck = new EveryLuck();
        do {
            budget.spend(1);
            if (turn.apply(luck) instanceof Outcome.Done done) {
                outcomes.add(done.state());
            }
        } while (luck.advance() && !budget.isSpent());
        return outcomes;
    }

    @Override
    public boolean chance(int percent) {
        return percent >= Script.CERTAIN || (percent > 0 && choose(2) == 1);
    }

    @Override
    public <T> T pick(List<T> options) {
        return options.get(choose(options.size()));
    }

    private int choose(int among) {
        if (roll == chosen.size()) {
            chosen.add(0);
            choices.add(among);
        }
        return chosen.get(roll++);
    }

    /** Turns to the next sequence of choices, as an odometer does; false after the last. */
    private boolean advance() {
        roll = 0;
        for (int last = chosen.size() - 1; last >= 0; last--) {
            if (chosen.get(last) + 1 < choices.get(last)) {
                chosen.set(last, chosen.get(last) + 1);
                return true;
            }
            chosen.remove(last);
            choices.remove(last);
        }
        return false;
    }
}
