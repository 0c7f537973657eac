package wordgames.dragon.dialogue;

import java.util.List;
import java.util.Optional;
import wordgames.Failure;
import wordgames.command.Tokens;
import wordgames.dragon.chart.Chart;
import wordgames.dragon.dialogue.GameListener.Cause;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.Endings;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.PlayerStatus;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.GameCommand;
import wordgames.dragon.dialogue.parser.Intent;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.world.RoomId;
import wordgames.dragon.world.World;
import wordgames.storage.TextFile;

/** Obeys the commands that are about the game rather than in it. None of them takes a turn. */
final class GameCommands {
    private final Game game;
    private final Memory memory;
    private final Turns turns;
    private final Transcript transcript;
    private final Dialogue.Terms terms;
    private final Hints hints;

    GameCommands(Game game, Memory memory, Turns turns, Transcript transcript, Dialogue.Terms terms) {
        this.game = game;
        this.memory = memory;
        this.turns = turns;
        this.transcript = transcript;
        this.terms = terms;
        this.hints = new Hints(game);
    }

    /** A parser for the game as it stands. */
    Parser parser() {
        return new Parser(game.vocabulary(), game.scene(), memory.context(), terms.debug());
    }

    void obey(Intent.Meta meta, Window window, Reply reply) {
        try {
            carryOut(meta, window, reply);
        } catch (Failure failure) {
            reply.refuse(String.valueOf(failure.getMessage()));
        }
    }

    private void carryOut(Intent.Meta meta, Window window, Reply reply) {
        Scene scene = game.scene();
        Inquiries inquiries = new Inquiries(scene, memory);
        DebugCommands debug = new DebugCommands(game);
        Runnable askForFile = () -> askForFile(meta.command(), reply);
        switch (meta.command()) {
            case HELP -> reply.add(Help.inFull(terms.debug()));
            case VERBS -> reply.add(Help.verbs());
            case GOAL -> reply.add(Help.story(scene));
            case SUGGEST -> reply.say(Suggestions.of(scene, memory.obstacles()));
            case HINT -> hints.give(meta.things(), memory.obstacles(), reply);
            case WINNABLE -> reply.say(VerdictReplies.tell(game.planner().judge(game.state()), scene));
            case SCORE -> reply.say(PlayerStatus.score(scene));
            case FULL_SCORE -> reply.add(PlayerStatus.fullScore(scene));
            case AMUSING -> reply.add(new Endings(scene).amusing());
            case HEALTH -> reply.say(PlayerStatus.health(scene));
            case EXITS -> new Descriptions(scene).exits().forEach(reply::say);
            case MAP, WHOLE_MAP -> drawMap(meta.command() == GameCommand.WHOLE_MAP, window, reply);
            case FIND -> inquiries.find(meta, reply);
            case RECALL -> inquiries.recall(meta, reply);
            case DIRECTIONS -> inquiries.directions(meta, reply);
            case BRIEF, VERBOSE -> setBrevity(meta.command() == GameCommand.BRIEF, reply);
            case UNDO -> undo(reply);
            case RESTART -> restart(reply);
            case SAVE -> save(meta.text(), askForFile, reply);
            case RESTORE ->
                new SaveCommands(game)
                        .restore(meta.text(), terms.credit())
                        .ifPresentOrElse(how -> arrive(how, reply), askForFile);
            case TRANSCRIPT ->
                Optional.of(meta.text())
                        .filter(name -> !name.isEmpty())
                        .ifPresentOrElse(name -> reply.say(transcript.begin(TextFile.named(name))), askForFile);
            case UNSCRIPT -> reply.say(transcript.end());
            case QUIT -> reply.leadTo(Reply.Sequel.QUIT);
            case TELEPORT -> arrive(debug.teleport(meta), reply);
            case SUMMON -> arrive(debug.summon(meta), reply);
            case RELOAD -> arrive(debug.reload(), reply);
            case FLAGS -> debug.flags().forEach(reply::say);
            case SET -> reply.say(debug.set(meta.text()));
            case PARSE -> parser().explain(Tokens.of(meta.text())).forEach(reply::say);
        }
    }

    private void save(String name, Runnable askForFile, Reply reply) {
        if (game.state().isOver()) {
            reply.refuse(Help.GAME_OVER);
        } else {
            new SaveCommands(game).save(name).ifPresentOrElse(reply::say, askForFile);
        }
    }

    private void askForFile(GameCommand command, Reply reply) {
        memory.awaitFile(command);
        reply.refuse(Help.whichFile(command));
    }

    private void restart(Reply reply) {
        game.leap(
                "restart",
                Cause.RESTART,
                terms.newGame(game.rules()),
                game.saves().forAnotherGame());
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

    /** After a leap to another moment or place. */
    private void arrive(String how, Reply reply) {
        memory.forget();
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
