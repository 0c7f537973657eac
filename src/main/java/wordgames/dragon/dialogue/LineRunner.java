package wordgames.dragon.dialogue;

import static wordgames.dragon.dialogue.narration.English.quoted;
import static wordgames.dragon.dialogue.narration.Passage.aside;
import static wordgames.dragon.dialogue.narration.Passage.danger;

import java.util.List;
import java.util.Optional;
import wordgames.command.Tokens;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.dialogue.parser.Parsed;
import wordgames.dragon.save.Moment;
import wordgames.dragon.world.RoomId;

/** Carries out the sentences of one line in turn, until one fails or the player is attacked. */
final class LineRunner {
    private static final int MOST_WORDS_QUOTED = 12;

    private final Game game;
    private final Memory memory;
    private final Turns turns;
    private final GameCommands commands;
    private final Window window;
    private final Reply reply = new Reply();

    LineRunner(Game game, Memory memory, Turns turns, GameCommands commands, Window window) {
        this.game = game;
        this.memory = memory;
        this.turns = turns;
        this.commands = commands;
        this.window = window;
    }

    Reply run(String typed) {
        Tokens rest = pastFileName(Tokens.of(typed));
        while (!rest.isEmpty() && !reply.isStopped()) {
            Parsed parsed = commands.parser().parse(rest, !reply.hasSubstance());
            reply.newParagraph();
            carryOut(parsed);
            rest = parsed.rest();
        }
        boolean postponed = memory.postpone(rest);
        if (!rest.isEmpty()
                && !postponed
                && reply.sequel() != Reply.Sequel.QUIT
                && !game.state().isOver()) {
            String next = quoted(
                    rest.between(0, Math.min(rest.size(), MOST_WORDS_QUOTED)).raw());
            reply.add(aside((reply.isInterrupted() ? "That stops you short, so the" : "The")
                    + " rest of that line was not carried out. If you still want to, type " + next
                    + (rest.size() > MOST_WORDS_QUOTED ? " and what followed." : ".")));
        }
        return reply;
    }

    /** If the line names the file that was asked for, what remains to do is the rest of the line that asked. */
    private Tokens pastFileName(Tokens line) {
        Optional<Memory.FileQuestion> asked = memory.takeFileQuestion();
        if (asked.isEmpty() || line.isEmpty() || commands.parser().isCommand(line)) {
            return line;
        }
        commands.obey(new Intent.Meta(asked.get().command(), line.raw(), List.of(), List.of()), window, reply);
        return asked.get().rest();
    }

    /** However many turns a command takes, one {@code undo} takes it back. */
    private void carryOut(Parsed parsed) {
        if (parsed.respelt()) {
            reply.add(aside("taking that as " + quoted(parsed.words())));
        }
        Moment before = game.now();
        follow(parsed);
        if (!(parsed.intent() instanceof Intent.Meta)) {
            game.noteStep(parsed.words(), before);
            VerdictReplies.ruinedSince(before.state(), game).ifPresent(warning -> {
                reply.add(danger(warning));
                reply.stop();
            });
        }
    }

    private void follow(Parsed parsed) {
        memory.keep(parsed.context());
        Intent intent = parsed.intent();
        if (intent instanceof Intent.Meta meta) {
            commands.obey(meta, window, reply);
        } else if (game.state().isOver()
                && !(intent instanceof Intent.Offer offer && offer.offered() instanceof Intent.Meta)) {
            reply.refuse(Help.GAME_OVER);
        } else if (intent instanceof Intent.Stages stages) {
            stages.commands().stream()
                    .takeWhile(any -> !reply.isStopped())
                    .forEach(stage -> follow(commands.parser().parse(stage, parsed.rest())));
        } else {
            RoomId from = game.state().here();
            turns.take(intent, reply);
            if (!from.equals(game.state().here())) {
                memory.arrive(game.scene());
            }
        }
    }
}
