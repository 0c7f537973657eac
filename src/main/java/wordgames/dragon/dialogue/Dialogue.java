package wordgames.dragon.dialogue;

import java.util.List;
import java.util.function.LongSupplier;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;

/** One player's conversation with the game. */
public final class Dialogue {
    /**
     * The terms on which a run is played.
     *
     * @param seeds gives the seed of each new game
     * @param credit the most that any game of this run can count for
     * @param debug whether the authors' commands work
     */
    public record Terms(LongSupplier seeds, RecordCredit credit, boolean debug) {
        public Moment newGame(Rules rules) {
            return new Moment(rules.newGame(seeds.getAsLong()), credit);
        }
    }

    private final Game game;
    private final Memory memory = new Memory();
    private final Transcript transcript = new Transcript();
    private final Turns turns;
    private final GameCommands commands;

    public Dialogue(Rules rules, Moment start, Terms terms) {
        this.game = new Game(rules, start);
        this.turns = new Turns(game, memory);
        this.commands = new GameCommands(game, memory, turns, transcript, terms);
        game.limitCredit(terms.credit());
    }

    /** A conversation apart from this one, which counts for nothing. */
    public Dialogue rehearsal() {
        return new Dialogue(game.rules(), now(), new Terms(() -> 0, RecordCredit.NONE, false));
    }

    public Scene scene() {
        return game.scene();
    }

    public Moment now() {
        return game.now();
    }

    public SaveLog saves() {
        return game.saves();
    }

    /** Takes up the saves of a game that was begun in an earlier run. */
    public void recall(SaveLog saves) {
        game.noteSaves(saves);
    }

    public void reportTo(GameListener listener) {
        game.reportTo(listener);
    }

    /** The title, the story so far, the help and the first room. */
    public List<Passage> opening() {
        return Help.opening(game.scene());
    }

    public Reply hear(String line, Window window) {
        Reply reply = new LineRunner(game, memory, turns, commands, window).run(line);
        transcript.record(line, reply);
        return reply;
    }
}
