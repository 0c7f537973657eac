package wordgames.dragon.dialogue.parser;

import java.util.List;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.dialogue.vocabulary.Verb;
import wordgames.dragon.dialogue.vocabulary.Words;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.RoomId;

/** What one sentence comes to. */
public sealed interface Intent {
    /** Whether both only ask for information, and for the same. */
    default boolean asksTheSameAs(Intent other) {
        if (this instanceof Order one && other instanceof Order another) {
            return one.command() == another.command() && one.command().informs() && one.command() != GameCommand.HINT;
        }
        return this instanceof Play play && play.move() instanceof Move.Ask && equals(other);
    }

    default boolean is(GameCommand command) {
        return this instanceof Order order && order.command() == command;
    }

    /** A move that the rules allow. */
    record Play(Move move) implements Intent {}

    /** Several intents in a row, as for "take all". */
    record Several(List<Intent> steps) implements Intent {}

    /** A walk to a room that the player knows. */
    record Journey(RoomId room) implements Intent {}

    /** A command about the game, with the words that follow it. */
    record Order(GameCommand command, Verb verb, Words rest) implements Intent {}

    /** Something done in the world to no effect. It takes a turn. */
    record Gesture(String text) implements Intent {}

    /**
     * A reply to small talk.
     *
     * @param offhand whether it answers only how the sentence began
     */
    record Remark(String text, boolean offhand) implements Intent {}

    /** What was asked for is already so. It takes no turn, and the rest of the line can go on. */
    record Needless(String text) implements Intent {}

    /** A sentence that comes to nothing as it stands. It takes no turn. */
    sealed interface Setback extends Intent {
        String text();
    }

    /**
     * Understood, but not possible.
     *
     * @param apt whether the idea was sound, and only the moment wrong
     */
    record Refusal(String text, boolean apt) implements Setback {}

    /** A question whose answer fills the gap. If it offers choices, they are given by names that cannot be mistaken. */
    record Question(String text, Gap gap, List<Words> choices) implements Setback {}

    /**
     * Stuck on a word that would go in the gap.
     *
     * @param absent whether the word was understood, and merely names nothing that is here
     */
    record Puzzle(String text, String fault, Gap gap, boolean absent) implements Setback {
        /** @param advice what follows the word at fault in the reply */
        static Puzzle unknown(String fault, Gap gap, String advice) {
            return new Puzzle(Parser.NOT_UNDERSTOOD + " " + English.quoted(fault) + advice, fault, gap, false);
        }
    }

    /** A command that the player seems to have in mind, and has only to agree to. */
    record Offer(String text, Words command) implements Setback {}

    /** Not understood, but it may be a slip for a sentence that is too drastic to assume. */
    record Doubt(Puzzle puzzle, Words guess) implements Setback {
        @Override
        public String text() {
            return puzzle.text();
        }
    }
}
