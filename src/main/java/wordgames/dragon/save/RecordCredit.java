package wordgames.dragon.save;

/** How a game counts in the player's records. A save keeps this, so that restoring it earns nothing. */
public enum RecordCredit {
    FULL,
    HINTED,
    /** Seeded, piped, or played with the authors' commands. */
    NONE;

    public RecordCredit atMost(RecordCredit limit) {
        return compareTo(limit) > 0 ? this : limit;
    }
}
