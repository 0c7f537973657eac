package wordgames.dragon.survey;

/** How far a way of doing something can be relied on, best first. */
public enum Odds {
    SURE,
    /** It takes groping in the dark, or more strength than the player has yet. */
    RISKY,
    /** It cannot be ruled out, but nothing that the player does is known to bring it about. */
    LUCK;

    Odds worse(Odds other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
