package wordgames.dragon.planner;

import wordgames.dragon.world.World;

/** The styles in which the planner plays, each tried only if those before it found no plan. */
enum PlayStyle {
    /** Goes for food only when a fight or a wound calls for it, and turns on whatever gives chase. */
    BRISK(1, true),
    /** Eats all that it can find first. */
    WELL_FED(1000, true),
    /** Runs from every fight that it does not need. */
    TIMID(2, false);

    private final int halvesInReserve;
    private final boolean fightsBack;

    PlayStyle(int halvesInReserve, boolean fightsBack) {
        this.halvesInReserve = halvesInReserve;
        this.fightsBack = fightsBack;
    }

    /** The strength that it likes to have over and above what the next fight will take. */
    int reserve(World world) {
        return halvesInReserve * world.player().strength() / 2;
    }

    boolean fightsBack() {
        return fightsBack;
    }
}
