package wordgames.dragon.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.state.GameState;
import wordgames.dragon.world.ThingId;

/** What came of a move. Only {@link Done} takes a turn. */
public sealed interface Outcome {
    record Done(GameState state, List<Event> events) implements Outcome {}

    /** The move makes sense, given something to do it with. */
    record NeedsTool() implements Outcome {}

    /**
     * Why nothing happened.
     *
     * @param thing what the reason is about
     * @param text the author's own words for it, or empty
     */
    record Refused(Reason reason, @Nullable ThingId thing, String text) implements Outcome {}

    /** Each is about the move's subject, except where it says otherwise. */
    enum Reason {
        /** The game is won or lost. */
        GAME_OVER,
        NO_EXIT,
        /** About the guard. */
        GUARDED,
        /** The conditions of an action or a portal fail, or a rule refuses the move. */
        NOT_NOW,
        /** The subject or the tool cannot be seen. */
        NOT_IN_SIGHT,
        /** The verb means nothing for this thing. */
        DOES_NOT_APPLY,
        /** It is already carried, wielded, open, shut, lit or put there; or the action is spent. */
        ALREADY_SO,
        /** The subject or the tool is not an artifact. */
        NOT_PORTABLE,
        NOT_CARRIED,
        /** About the monster that holds it. */
        HELD,
        LOCKED,
        /** Nothing that can be carried locks or unlocks it. */
        NO_KEYHOLE,
        /** About the tool. */
        WRONG_TOOL,
        /** The action wants words that the player did not add, as in a bare "say". */
        NEEDS_WORDS,
        WRONG_WORDS,
        INSIDE_ITSELF,
        NOT_WIELDING,
        NOT_SEATED,
        /** A seat that is carried, or is in something. */
        NOT_ON_THE_FLOOR,
        /** About clothing that did not come off. */
        STILL_WORN
    }
}
