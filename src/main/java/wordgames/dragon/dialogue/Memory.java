package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.DialogueState;
import wordgames.dragon.dialogue.parser.GameCommand;
import wordgames.dragon.state.Mark;
import wordgames.dragon.world.ThingId;

/**
 * What the conversation leaves open from one sentence to the next. It belongs to no game: when the player leaps to
 * another moment, it is forgotten.
 */
final class Memory {
    /** A command that asked for a file, and the rest of its line. */
    record FileQuestion(GameCommand command, Tokens rest) {}

    private final Recollection recollection = new Recollection();
    private DialogueState context = DialogueState.NONE;
    private List<ThingId> obstacles = List.of();
    private @Nullable FileQuestion fileQuestion;

    Recollection recollection() {
        return recollection;
    }

    DialogueState context() {
        return context;
    }

    void keep(DialogueState next) {
        context = next;
    }

    void notice(List<ThingId> things) {
        context = context.with(context.focus().including(things));
    }

    void arrive(Scene scene) {
        context = context.with(context.focus().arrivingAt(scene));
        obstacles = obstacles.stream()
                .filter(thing -> scene.state().is(thing, Mark.LOCKED))
                .toList();
    }

    /** What a hint should be about: what stopped the player here, is still locked elsewhere, or was sought in vain. */
    List<ThingId> obstacles() {
        return obstacles;
    }

    void balkAt(List<ThingId> things) {
        obstacles = things;
    }

    void awaitFile(GameCommand command) {
        fileQuestion = new FileQuestion(command, Tokens.of(""));
    }

    /** Keeps the rest of a line until a file has been named, if one was asked for: "save and quit". */
    boolean postpone(Tokens rest) {
        if (fileQuestion != null) {
            fileQuestion = new FileQuestion(fileQuestion.command(), rest);
        }
        return fileQuestion != null;
    }

    /** Only the very next line can answer it. */
    Optional<FileQuestion> takeFileQuestion() {
        Optional<FileQuestion> asked = Optional.ofNullable(fileQuestion);
        fileQuestion = null;
        return asked;
    }

    void forget() {
        context = DialogueState.NONE;
        obstacles = List.of();
        recollection.clear();
    }
}
