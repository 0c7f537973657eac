package wordgames.dragon.mapping;

/** What keeps the player from going through an exit. A door that is only shut is none, since walking opens it. */
public enum Barrier {
    HIDDEN,
    GUARDED,
    LOCKED,
    CONDITIONS
}
