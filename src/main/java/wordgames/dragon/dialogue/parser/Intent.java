package wordgames.dragon.dialogue.parser;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.English;
import wordgames.dragon.dialogue.parser.PlayerCommand.Role;
import wordgames.dragon.rules.Move;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.ThingId;

/** What the parser makes of a sentence. */
public sealed interface Intent {
    /** The same, but if it is a move, no surer than this. */
    default Intent atBest(Certainty limit) {
        return this;
    }

    /** How far a move is the player's own word, from the surest down. The {@link HarmCheck} decides what each may do. */
    enum Certainty {
        SAID,
        /** Filled in by a stated rule. */
        IMPLIED,
        /** Respelt, or said with hesitation. */
        GUESSED,
        /** Only something like it was said. */
        NEAR;

        Certainty atBest(Certainty other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    /**
     * Make a move.
     *
     * @param assumed the thing in it that the player did not name
     * @param note what to tell them about that in brackets, or empty
     */
    record Play(Move move, Certainty certainty, @Nullable ThingId assumed, String note) implements Intent {
        static Play of(Move move) {
            return new Play(move, Certainty.SAID, null, "");
        }

        @Override
        public Play atBest(Certainty limit) {
            return new Play(move, certainty.atBest(limit), assumed, note);
        }

        Play noting(String told) {
            return new Play(move, certainty, assumed, told);
        }

        Play assuming(ThingId thing, String told) {
            return new Play(move, certainty.atBest(Certainty.IMPLIED), thing, told);
        }
    }

    /** Do one thing to each of a list, in one turn. */
    record Several(List<Intent> steps) implements Intent {}

    /** Carry out commands in order, each settled only when the one before is done. */
    record Stages(List<PlayerCommand> commands) implements Intent {}

    /** Walk to a room by known ways. */
    record Journey(RoomId room) implements Intent {}

    /**
     * Obey a game command.
     *
     * @param text what followed it, as typed
     * @param things those that the text speaks of, seen or not
     */
    record Meta(GameCommand command, String text, List<ThingId> things, List<RoomId> rooms) implements Intent {
        /** The words of the text that say something. */
        public List<String> keywords() {
            return GrammarTable.keywords(Tokens.of(text));
        }
    }

    /**
     * Only answer.
     *
     * @param about the thing at fault, if there is one
     */
    record Response(String text, Sort sort, @Nullable ThingId about) implements Intent {
        static Response of(String text, Sort sort) {
            return new Response(text, sort, null);
        }
    }

    /** What a response tells the player. */
    enum Sort {
        /** What they named is not here. */
        ABSENT,
        /** They gave no command. */
        SMALL_TALK,
        /** The verb has no use here. */
        STOCK,
        /** They did it, to no effect. It takes a turn. */
        GESTURE,
        REFUSED,
        /** Something stands in the way, for now. */
        BARRED,
        /** It is so already. */
        NEEDLESS
    }

    /** Whatever needs more from the player before anything can be done. */
    sealed interface Setback extends Intent {
        String text();
    }

    /** Ask which of several things was meant. */
    record Which(List<Option> options) implements Setback {
        @Override
        public String text() {
            return Replies.message("which") + " "
                    + English.either(IntStream.range(0, options.size())
                            .mapToObj(at ->
                                    "(" + (at + 1) + ") " + options.get(at).label())
                            .toList())
                    + ".";
        }
    }

    /** One answer to "Which?": how it is shown, the words that choose it, and the command that it makes. */
    record Option(String label, Set<String> words, PlayerCommand command) {}

    /** Ask for a noun that the command lacks. */
    record Incomplete(String text, PlayerCommand command, Role role) implements Setback {}

    /**
     * Do nothing, but do {@code offered}, which {@code words} say, if the player then says yes. Only then does
     * "it" move to the offer's {@code focus}.
     */
    record Offer(String text, String words, PlayerCommand command, Intent offered, Focus focus) implements Setback {}

    record NotUnderstood(String text) implements Setback {}
}
