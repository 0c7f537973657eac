package wordgames.dragon.rules;

import java.util.List;
import wordgames.Dice;

/** Decides all that is left to chance in a turn. A game rolls its dice; a search may try each outcome in turn. */
public interface Luck {
    /** Whether something happens that does so {@code percent} times in a hundred. That may be 0 or 100. */
    boolean chance(int percent);

    /** One of some choices, of which there is at least one. */
    <T> T pick(List<T> choices);

    static Luck of(Dice dice) {
        return new Luck() {
            @Override
            public boolean chance(int percent) {
                return dice.chance(percent);
            }

            @Override
            public <T> T pick(List<T> choices) {
                return dice.pick(choices);
            }
        };
    }
}
