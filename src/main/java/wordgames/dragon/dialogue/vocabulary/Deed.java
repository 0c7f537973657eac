package wordgames.dragon.dialogue.vocabulary;

/** What a verb does in every world. Each constant but the last two names an entry of {@code deeds.txt}. */
public enum Deed {
    GO,
    ENTER,
    LEAVE,
    BACK,
    FLEE,
    EXAMINE,
    INVENTORY,
    WAIT,
    TAKE,
    DROP,
    PUT,
    GIVE,
    THROW,
    WIELD,
    UNWIELD,
    EAT,
    OPEN,
    CLOSE,
    LOCK,
    UNLOCK,
    LIGHT,
    EXTINGUISH,
    ATTACK,
    TALK,
    SAY,
    USE,
    /** Nothing, unless the world has an action for it. */
    GESTURE,
    /** Nothing at all: the words are about the game, and take no turn. */
    NONE
}
