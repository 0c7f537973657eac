package wordgames.dragon.ui;

import java.util.List;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.Help;
import wordgames.dragon.dialogue.Reply;
import wordgames.dragon.dialogue.Window;
import wordgames.dragon.dialogue.narration.Descriptions;
import wordgames.dragon.dialogue.narration.Passage;
import wordgames.dragon.dialogue.narration.PlayerStatus;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.save.Moment;
import wordgames.dragon.state.GameState;
import wordgames.storage.GameRecorder;
import wordgames.terminal.Prompt;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;

/** The main loop: prompt, read, carry out, tell, until the player quits or a piped game is over. */
public final class Adventure {
    private final Terminal terminal;
    private final Dialogue dialogue;
    private final GameKeeping keeping;
    private final AdventureRecorder records;

    private Moment lastAlive;

    public Adventure(Terminal terminal, Dialogue dialogue, GameKeeping keeping, GameRecorder recorder) {
        this.terminal = terminal;
        this.dialogue = dialogue;
        this.keeping = keeping;
        this.records = new AdventureRecorder(recorder, dialogue.scene().world(), terminal);
        this.lastAlive = dialogue.now();
    }

    public void play() {
        terminal.onInterruption(this::leave);
        show(dialogue.opening());
        if (!terminal.isPiped()) {
            WarmUp.begin(dialogue);
        }
        boolean goesOn = true;
        while (goesOn) {
            terminal.print("");
            goesOn = terminal.readLine(prompt()).map(this::answer).orElse(false);
        }
        terminal.onInterruption(() -> {});
        leave();
    }

    /** Says whether the run goes on. A signal waits for the command to finish, so that a whole turn is kept. */
    private synchronized boolean answer(String line) {
        Moment before = dialogue.now();
        Reply reply = dialogue.hear(line, new Window(terminal.width() - 1, terminal.hasUnicode()));
        Moment now = dialogue.now();
        show(reply.passages());
        if (reply.sequel() == Reply.Sequel.RESTARTED) {
            records.close(before);
            records.open();
        }
        if (!now.state().isOver()) {
            lastAlive = now;
        } else if (terminal.isPiped()) {
            return false;
        } else if (!before.state().isOver()) {
            finish(now);
        }
        return reply.sequel() != Reply.Sequel.QUIT;
    }

    /** A win is final. A death counts only if the player leaves it at that. */
    private void finish(Moment end) {
        if (end.state().isWon()) {
            records.close(end);
        }
        terminal.print("");
        terminal.say(Text.of(Style.NOTICE, Help.GAME_OVER));
    }

    private synchronized void leave() {
        Moment now = dialogue.now();
        records.close(now);
        if (!now.state().isOver()) {
            terminal.say(PlayerStatus.score(dialogue.scene()));
        }
        keeping.putAway(dialogue.scene().world(), now.state(), lastAlive);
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
                .withCompletions(before -> Completions.after(before, scene));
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
