package wordgames.dragon.dialogue;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wordgames.dragon.dialogue.narration.Scene;
import wordgames.dragon.dialogue.parser.Focus;
import wordgames.dragon.dialogue.parser.Lexicon;
import wordgames.dragon.dialogue.parser.Parser;
import wordgames.dragon.dialogue.vocabulary.Vocabulary;
import wordgames.dragon.planner.Planner;
import wordgames.dragon.rules.Rules;
import wordgames.dragon.save.Moment;
import wordgames.dragon.save.RecordCredit;
import wordgames.dragon.state.GameState;

/** The game in play: the one thing that changes, with the past that {@code undo} returns to. */
final class Game {
    private static final int UNDO_STEPS = 200;

    /** How things stood before a command. */
    private record Step(String command, Moment before) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private Rules rules;
    private Planner planner;
    private Moment now;
    private @Nullable Lexicon lexicon;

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

    /** Another game in this world, which may be asked for and played on another thread. */
    synchronized Game another(Moment start) {
        Game another = new Game(rules, start);
        another.lexicon = lexicon();
        return another;
    }

    /** Built when first wanted, so that the first prompt does not wait for it. */
    synchronized Lexicon lexicon() {
        if (lexicon == null) {
            lexicon = new Lexicon(Vocabulary.shared(), rules);
        }
        return lexicon;
    }

    Parser parser(Focus focus) {
        return new Parser(lexicon(), scene(), focus);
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

    void advance(GameState state) {
        now = new Moment(state, now.credit());
    }

    void limitCredit(RecordCredit limit) {
        now = new Moment(state(), now.credit().atMost(limit));
    }

    /** Lets {@code undo} take back all that has happened since {@code before}, if anything has. */
    void noteStep(String command, Moment before) {
        if (!before.state().equals(state())) {
            past.push(new Step(command, before));
            if (past.size() > UNDO_STEPS) {
                past.removeLast();
            }
        }
    }

    /** Goes to another moment altogether, from which {@code undo} can still return. */
    void leap(String command, Moment moment) {
        Moment before = now;
        now = moment;
        noteStep(command, before);
    }

    /** Takes back a command, and says which. A hint once heard stays heard. */
    Optional<String> undo() {
        Optional<Step> last = Optional.ofNullable(past.poll());
        last.map(Step::before).ifPresent(before -> {
            advance(before.state());
            limitCredit(before.credit());
        });
        return last.map(Step::command);
    }

    /** Goes on in an edited world, whose things the past would not fit. */
    synchronized void moveTo(Rules edited, GameState state) {
        rules = edited;
        planner = new Planner(edited);
        lexicon = null;
        past.clear();
        advance(state);
    }
}
