package wordgames.dragon.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import wordgames.dragon.dialogue.Dialogue;
import wordgames.dragon.dialogue.SaveLog;
import wordgames.dragon.dialogue.narration.PlayerStatus;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.state.GameState;
import wordgames.stats.ClosingLine;
import wordgames.storage.Assistance;
import wordgames.storage.Attempt;
import wordgames.storage.GameStore;
import wordgames.storage.Progress;
import wordgames.terminal.Terminal;

/**
 * Keeps and records each game of a run. A restart or a restore begins another game with a file of its own, and the one
 * that it replaces stays as it was left. A signal calls {@link #leave} from another thread.
 */
final class Autosave {
    /** One game and its file, as last seen. */
    private record GameInPlay(Attempt attempt, Rules rules, Moment moment, SaveLog saves) {}

    private final GameStore store;
    private final Terminal terminal;

    /** The games that {@code undo} can bring back, the latest first. */
    private final Deque<GameInPlay> setAside = new ArrayDeque<>();

    private GameInPlay current;

    Autosave(GameStore store, Terminal terminal, Attempt first, Dialogue dialogue) {
        this.store = store;
        this.terminal = terminal;
        this.current = new GameInPlay(first, dialogue.scene().rules(), dialogue.now(), dialogue.saves());
    }

    /** Writes the game if it has changed. A win is final, but a death leaves the file as it stood just before. */
    synchronized void note(Rules rules, Moment now, SaveLog saves) {
        Attempt attempt = current.attempt();
        if (!now.state().isOver() && attempt.isOver()) {
            attempt = store.practise(attempt.mode()); // The win was taken back, but has been counted.
        }
        boolean changed = !now.equals(current.moment()) || (attempt.isKept() && !saves.equals(current.saves()));
        current = new GameInPlay(attempt, rules, now, saves);
        if (now.state().isWon()) {
            attempt.finish(true, now.state().turn(), assistance(now), Progress.of("won"));
        } else if (changed && !now.state().isOver()) {
            attempt.keep(() -> KeptAdventure.write(rules, now, saves));
        }
    }

    synchronized void beginAnother(Moment start, SaveLog saves) {
        setAside.push(current);
        current = new GameInPlay(store.begin(current.attempt().mode()), current.rules(), start, saves);
    }

    synchronized void bringBack() {
        current = setAside.pop();
    }

    /** A death counts only if the player leaves it at that. */
    synchronized void recordDeath() {
        GameState state = current.moment().state();
        if (state.isOver() && !state.isWon()) {
            current.attempt().record(false, state.turn(), assistance(current.moment()));
        }
    }

    synchronized Optional<String> closingLine() {
        return ClosingLine.after(current.attempt());
    }

    synchronized void leave() {
        GameState state = current.moment().state();
        if (!state.isOver()) {
            terminal.say(PlayerStatus.score(new Scene(current.rules(), state)));
        } else if (!state.isWon()) {
            recordDeath();
            closingLine().ifPresent(terminal::say);
        }
        if (current.attempt().leave()) {
            terminal.say("Your game is kept" + (state.isOver() ? " as it stood before your death" : "")
                    + ". \"games dragon --continue\" takes it up again.");
        } else if (setAside.stream().anyMatch(earlier -> earlier.attempt().leave())) {
            terminal.say("Your earlier game is kept. \"games dragon --continue\" takes it up again.");
        }
    }

    private static Assistance assistance(Moment moment) {
        return switch (moment.credit()) {
            case FULL -> Assistance.NONE;
            case HINTED -> Assistance.HINTED;
            case NONE -> Assistance.CHEATED;
        };
    }
}
