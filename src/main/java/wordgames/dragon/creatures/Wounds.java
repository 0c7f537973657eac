package wordgames.dragon.creatures;

import wordgames.dragon.state.GameState;
import wordgames.dragon.world.Blow;
import wordgames.dragon.world.Monster;
import wordgames.dragon.world.ThingId;

/** The arithmetic of a fight that is fought blow for blow, in which the player never dodges, eats or runs. */
public final class Wounds {
    private Wounds() {}

    /** How many blows of some force it takes to kill a creature as it now stands. */
    public static int blowsToKill(GameState state, ThingId creature, int force) {
        return force == 0 ? Integer.MAX_VALUE : (state.of(creature).strength() + force - 1) / force;
    }

    /** The most that a monster can take from the player in one turn. */
    public static int worstBlow(Monster monster) {
        int worst = monster.damage();
        for (Blow blow : monster.blows()) {
            worst = Math.max(worst, blow.damage() - blow.script().strengthChange());
        }
        return worst;
    }

    /** The most strength that killing a monster can cost: it strikes first, and misses nothing. */
    public static long worst(GameState state, ThingId monster, int force) {
        return (long) blowsToKill(state, monster, force)
                * worstBlow(state.world().monster(monster));
    }

    /** How much more strength the player needs to be sure of outliving a monster; 0 if they have enough. */
    public static long shortfall(GameState state, ThingId monster, int force) {
        return Math.max(0, worst(state, monster, force) + 1 - state.strength());
    }

    /** Whether a monster is sure to kill its rival, whichever strikes first. */
    public static boolean outfights(GameState state, Monster monster, Monster rival) {
        return blowsToKill(state, rival.id(), monster.damage()) < blowsToKill(state, monster.id(), rival.damage());
    }
}
