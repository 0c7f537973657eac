package wordgames.dragon.state;

/** Something that is or is not so of a thing. */
public enum Mark {
    HIDDEN,
    /** A locked thing is shut as well. */
    SHUT,
    LOCKED,
    LIT,
    WIELDED,
    WORN,
    /** A seat that the player is on or in. */
    SEATED,
    /** An artifact that the player has carried at some time. */
    FOUND,
    /** A portal that the player has gone through. */
    CROSSED,
    PACIFIED,
    PROVOKED,
    /** A monster whose announced blow is yet to land. */
    POISED,
    /** A monster that was killed or pacified. Unlike its mood, this never changes back. */
    OVERCOME
}
