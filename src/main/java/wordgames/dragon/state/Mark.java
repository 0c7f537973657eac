package wordgames.dragon.state;

/** Something that is or is not so of a thing. */
public enum Mark {
    HIDDEN,
    /** A locked thing is shut as well. */
    SHUT,
    LOCKED,
    LIT,
    WIELDED,
    /** An artifact that the player has carried at some time. */
    FOUND,
    /** A portal that the player has gone through. */
    CROSSED,
    PACIFIED,
    PROVOKED,
    /** A monster that was killed or pacified. Unlike its mood, this never changes back. */
    OVERCOME
}
