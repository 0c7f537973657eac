package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import wordgames.dragon.chart.Chart;
import wordgames.dragon.dialogue.GameListener.Cause;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.PlayerStatus;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.dialogue.vocabulary.GameCommand;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.World;
import wordgames.failure.Failure;
import wordgames.storage.TextFile;

/** Obeys the commands that are about the game rather than in it. None of them takes a turn. */
final class Orders {
    private final Game game;
    private final Memory memory;
    private final Turns turns;
    private final Transcript transcript;
    private final Dialogue.Terms terms;
    private final Hints hints;
    private final Inquiries inquiries;

    Orders(Game game, Memory memory, Turns turns, Transcript transcript, Dialogue.Terms terms) {
        this.game = game;
        this.memory = memory;
        this.turns = turns;
        this.transcript = transcript;
        this.terms = terms;
        this.hints = new Hints(game);
        this.inquiries = new Inquiries(game, memory);
    }

    void obey(Intent.Order order, Window window, Reply reply) {
        Scene scene = game.scene();
        switch (order.command()) {
            case HELP -> reply.add(Help.inFull(terms.debug()));
            case VERBS -> reply.add(Help.verbs());
            case GOAL -> reply.add(Help.story(scene));
            case SUGGEST -> reply.say(Suggestions.of(scene, memory.obstacles()));
            case HINT ->
                hints.give(game.parser(memory.focus()).mentions().mentioned(order.rest()), memory.obstacles(), reply);
            case WINNABLE -> reply.say(Prospects.tell(game.planner().judge(game.state()), scene));
            case SCORE -> reply.say(PlayerStatus.score(scene));
            case HEALTH -> reply.say(PlayerStatus.health(scene));
            case EXITS -> new Descriptions(scene).exits().forEach(reply::say);
            case MAP -> drawMap(!order.rest().isEmpty(), window, reply);
            case FIND -> inquiries.find(order.rest(), reply);
            case RECALL -> inquiries.recall(order.rest(), reply);
            case UNDO -> undo(reply);
            case RESTART -> restart(reply);
            case QUIT -> reply.leadTo(Reply.Sequel.QUIT);
            case BRIEF, VERBOSE -> setBrevity(order.command() == GameCommand.BRIEF, reply);
            case UNSCRIPT -> reply.say(transcript.end());
            case TELEPORT, SUMMON, RELOAD -> debug(order, reply);
            case AGAIN, OOPS -> reply.refuse(Help.OOPS);
            // A file's name is good only as it was typed, and any words here have been through the parser.
            case SAVE, RESTORE, TRANSCRIPT -> askForFile(order.command(), reply);
        }
    }

    /** A command that names a file, or might. */
    void obey(GameCommand command, String name, Reply reply) {
        Runnable ask = () -> askForFile(command, reply);
        try {
            if (command == GameCommand.SAVE && game.state().isOver()) {
                reply.refuse(Help.GAME_OVER);
            } else if (command == GameCommand.SAVE) {
                new SaveCommands(game).save(name).ifPresentOrElse(reply::say, ask);
            } else if (command == GameCommand.RESTORE) {
                new SaveCommands(game).restore(name, terms.credit()).ifPresentOrElse(how -> restored(how, reply), ask);
            } else if (name.isEmpty()) {
                ask.run();
            } else {
                reply.say(transcript.begin(TextFile.named(name)));
            }
        } catch (Failure failure) {
            reply.refuse(String.valueOf(failure.getMessage()));
        }
    }

    private void askForFile(GameCommand command, Reply reply) {
        memory.awaitFile(command);
        reply.refuse(Help.whichFile(command));
    }

    private void restored(String how, Reply reply) {
        memory.forget();
        arrive(how, reply);
    }

    private void restart(Reply reply) {
        game.leap("restart", Cause.RESTART, terms.newGame(game.rules()), game.saves().forAnotherGame());
        memory.forget();
        arrive("A new game begins. If that was a mistake, \"undo\" brings the old one back.", reply);
    }

    private void undo(Reply reply) {
        RoomId from = game.state().here();
        Optional<String> undone = game.undo();
        if (undone.isEmpty()) {
            reply.refuse("There is nothing to undo.");
        } else if (game.state().here().equals(from)) {
            reply.say("Undone: " + undone.get() + ".");
        } else {
            reply.say("Undone: " + undone.get() + ".");
            reply.add(new Descriptions(game.scene()).room(false));
        }
    }

    private void debug(Intent.Order order, Reply reply) {
        if (!terms.debug()) {
            reply.refuse(order.verb().replyToAnything().orElseThrow());
            return;
        }
        try {
            String done = new DebugCommands(game).obey(order.command(), order.rest());
            memory.forget();
            arrive(done, reply);
        } catch (Failure failure) {
            reply.refuse(String.valueOf(failure.getMessage()));
        }
    }

    private void arrive(String how, Reply reply) {
        reply.say(how);
        reply.newParagraph();
        reply.add(new Descriptions(game.scene()).room(true));
    }

    private void drawMap(boolean whole, Window window, Reply reply) {
        World world = game.rules().world();
        List<String> lines = whole
                ? Chart.draw(world, game.state(), window.width(), window.unicode())
                : Chart.drawNearby(world, game.state(), window.width(), window.unicode());
        lines.forEach(line -> reply.add(new Passage(Passage.Kind.DRAWING, line)));
    }

    private void setBrevity(boolean brief, Reply reply) {
        turns.beBrief(brief);
        reply.say(
                brief
                        ? "Rooms that you have seen before will be described briefly."
                        : "Rooms will be described in full every time.");
    }
}
