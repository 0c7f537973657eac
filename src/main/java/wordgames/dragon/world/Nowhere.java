package wordgames.dragon.world;

/** The place of whatever is destroyed, dead or not yet on stage. */
public enum Nowhere implements Place {
    NOWHERE
}
