package wordgames.dragon.ui;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import wordgames.Bug;
import wordgames.command.Answer;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.GameListener;
import wordgames.dragon.dialogue.Help;
import wordgames.dragon.dialogue.Reply;
import wordgames.dragon.dialogue.SaveLog;
import wordgames.dragon.dialogue.Window;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.GrammarHelp;
import wordgames.dragon.save.Moment;
import wordgames.dragon.state.GameState;
import wordgames.storage.Attempt;
import wordgames.storage.GameStore;
import wordgames.terminal.Prompt;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** The main loop: prompt, read, carry out, tell, until the player quits or a piped game is over. */
public final class Adventure implements GameListener {
    private final Terminal terminal;
    private final Dialogue dialogue;
    private final Autosave autosave;

    public Adventure(Terminal terminal, Dialogue dialogue, GameStore store, Attempt first) {
        this.terminal = terminal;
        this.dialogue = dialogue;
        this.autosave = new Autosave(store, terminal, first, dialogue);
    }

    public void play() {
        dialogue.reportTo(this);
        AtomicBoolean left = new AtomicBoolean();
        Runnable leave = () -> {
            if (!left.getAndSet(true)) { // A hang-up is both a signal and the end of input.
                autosave.leave();
            }
        };
        terminal.onInterruption(leave);
        show(dialogue.opening());
        if (!terminal.isPiped()) {
            WarmUp.begin(dialogue);
        }
        boolean goesOn = true;
        while (goesOn) {
            terminal.print("");
            goesOn = terminal.readLine(prompt()).map(this::answer).orElse(false);
        }
        leave.run();
    }

    @Override
    public void replacing(Cause cause, Moment next, SaveLog saves) {
        keep();
        if (cause == Cause.RESTART) {
            autosave.recordDeath();
        }
        if (cause == Cause.UNDO) {
            autosave.bringBack();
        } else {
            autosave.beginAnother(next, saves);
        }
    }

    @Override
    public boolean confirm(String question) {
        if (terminal.isPiped()) {
            return true;
        }
        terminal.say(question);
        Optional<String> line;
        do {
            line = terminal.readLine("(Y/N): ");
        } while (line.isPresent() && Answer.parse(line.get()).isEmpty());
        return line.flatMap(Answer::parse).equals(Optional.of(Answer.YES));
    }

    /** Says whether the run goes on. */
    private boolean answer(String line) {
        boolean wasOver = dialogue.now().state().isOver();
        Reply reply;
        try {
            reply = dialogue.hear(line, new Window(terminal.width() - 1, terminal.hasUnicode()));
        } catch (RuntimeException | StackOverflowError bug) {
            // States are immutable, so the game stands at the end of the last turn that was carried out whole.
            keep();
            terminal.warn(Bug.describe(bug) + " Your game goes on.");
            return true;
        }
        keep();
        show(reply.passages());
        if (dialogue.now().state().isOver()) {
            if (terminal.isPiped()) {
                return false;
            } else if (!wasOver) {
                autosave.closingLine().ifPresent(terminal::say);
                terminal.print("");
                terminal.say(Text.of(Style.NOTICE, Help.GAME_OVER));
            }
        }
        return reply.sequel() != Reply.Sequel.QUIT;
    }

    private void keep() {
        autosave.note(dialogue.scene().rules(), dialogue.now(), dialogue.saves());
    }

    private Prompt prompt() {
        Prompt prompt = Prompt.of("> ");
        if (!terminal.isFull()) {
            return prompt;
        }
        Scene scene = dialogue.scene();
        GameState state = scene.state();
        String figures = "Strength " + state.strength() + "   Score "
                + scene.rules().score(state) + "/" + scene.rules().fullScore() + "   Turns " + state.turn();
        return prompt.withStatus(new Descriptions(scene).roomName(), figures)
                .withCompletions(before -> GrammarHelp.completions(before, scene));
    }

    private void show(List<Passage> passages) {
        for (Passage passage : passages) {
            for (String line : passage.text().split("\n", -1)) {
                Text text = Text.of(styleOf(passage.kind()), line);
                if (passage.kind() == Passage.Kind.DRAWING) {
                    terminal.print(text);
                } else {
                    terminal.say(text);
                }
            }
        }
    }

    private static Style styleOf(Passage.Kind kind) {
        return switch (kind) {
            case PROSE, DRAWING -> Style.PLAIN;
            case HEADING -> Style.HEADING;
            case ASIDE -> Style.FAINT;
            case DANGER -> Style.BAD;
            case TRIUMPH -> Style.GOOD;
        };
    }
}
