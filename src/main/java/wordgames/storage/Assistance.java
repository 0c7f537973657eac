package wordgames.storage;

/** What help the player has had in a game. */
public enum Assistance {
    NONE,
    HINTED,
    CHEATED
}
