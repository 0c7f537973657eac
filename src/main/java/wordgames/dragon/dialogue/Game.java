package wordgames.dragon.dialogue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.GameListener.Cause;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Phrasebook;
import wordgames.dragon.dialogue.parser.Vocabulary;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.GameState;

/** The game in play: the one thing that changes, with the past that {@code undo} returns to. */
final class Game {
    private static final int UNDO_STEPS = 200;

    /** How things stood before a command, and if that replaced the game, the saves of the one replaced. */
    private record Step(String command, Moment before, Optional<SaveLog> replaced) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private Rules rules;
    private Planner planner;
    private Moment now;
    private SaveLog saves = SaveLog.EMPTY;
    private GameListener listener = GameListener.NONE;
    private @Nullable Vocabulary vocabulary;

    Game(Rules rules, Moment start) {
        this.rules = rules;
        this.planner = new Planner(rules);
        this.now = start;
    }

    Rules rules() {
        return rules;
    }

    Planner planner() {
        return planner;
    }

    /** Built when first wanted, so that the first prompt does not wait for it. */
    Vocabulary vocabulary() {
        if (vocabulary == null) {
            vocabulary = new Vocabulary(rules.world());
        }
        return vocabulary;
    }

    Phrasebook phrasebook() {
        return new Phrasebook(rules, vocabulary());
    }

    Moment now() {
        return now;
    }

    GameState state() {
        return now.state();
    }

    Scene scene() {
        return new Scene(rules, state());
    }

    SaveLog saves() {
        return saves;
    }

    void noteSaves(SaveLog newSaves) {
        saves = newSaves;
    }

    GameListener listener() {
        return listener;
    }

    void reportTo(GameListener newListener) {
        listener = newListener;
    }

    void advance(GameState state) {
        now = new Moment(state, now.credit());
    }

    void limitCredit(RecordCredit limit) {
        now = new Moment(state(), now.credit().atMost(limit));
    }

    /** Lets {@code undo} take back all that has happened since {@code before}, if anything has. */
    void noteStep(String command, Moment before) {
        if (!before.state().equals(state())) {
            push(new Step(command, before, Optional.empty()));
        }
    }

    /** Goes to another game altogether, from which {@code undo} can still return. */
    void leap(String command, Cause cause, Moment moment, SaveLog itsSaves) {
        listener.replacing(cause, moment, itsSaves);
        push(new Step(command, now, Optional.of(saves)));
        now = moment;
        saves = itsSaves;
    }

    /** Takes back a command, and says which. A hint once heard stays heard. */
    Optional<String> undo() {
        Optional<Step> last = Optional.ofNullable(past.poll());
        last.ifPresent(step -> {
            step.replaced().ifPresent(itsSaves -> {
                listener.replacing(Cause.UNDO, step.before(), itsSaves);
                saves = itsSaves;
            });
            advance(step.before().state());
            limitCredit(step.before().credit());
        });
        return last.map(Step::command);
    }

    private void push(Step step) {
        past.push(step);
        if (past.size() > UNDO_STEPS) {
            past.removeLast();
        }
    }

    /** Goes on in an edited world, whose things the past would not fit. */
    void moveTo(Rules edited, GameState state) {
        rules = edited;
        planner = new Planner(edited);
        vocabulary = null;
        past.clear();
        advance(state);
    }
}
