package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import wordgames.jotto.Game;
import wordgames.jotto.Notepad;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Coach;
import wordgames.jotto.ui.Command.Simple;
import wordgames.jotto.ui.Scene.Sheet;
import wordgames.storage.GameRecorder;
import wordgames.storage.GameRecorder.Help;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** The player's hunt for one secret, alone or in a duel: the guess prompt and all that can be typed at it. */
final class PlayerSide {
    private final Display display;
    private final Secrets secrets;
    private volatile Game game;
    private Notepad notepad;
    private Notepad.Reading reading;
    private boolean peeked;
    private boolean hinted;
    private boolean finished;

    PlayerSide(Display display, Secrets secrets, Word secret, Notepad notepad) {
        this.display = display;
        this.secrets = secrets;
        this.game = Game.of(secret);
        this.notepad = notepad;
        this.reading = notepad.read(game.turns());
    }

    Game game() {
        return game;
    }

    Notepad notepad() {
        return notepad;
    }

    Help help() {
        return peeked ? Help.CHEATED : hinted ? Help.HINTED : Help.NONE;
    }

    Sheet sheet() {
        Optional<Word> secret = peeked ? Optional.of(game.secret()) : Optional.empty();
        return new Sheet("Your guesses", game.turns(), !finished, Optional.of(reading.marks()), secret);
    }

    /** Prompts until a guess is made or the game is left. */
    TurnResult takeTurn(Supplier<Scene> scene) {
        display.narrate(Wording.turnNumber(game.turns().size() + 1));
        Optional<TurnResult> step = Optional.empty();
        while (step.isEmpty()) {
            Optional<String> line = display.ask(scene.get(), "Your guess: ");
            step = line.isPresent() ? obey(Parser.parse(line.get())) : Optional.of(TurnResult.END_OF_INPUT);
        }
        return step.get();
    }

    /** Announces a win, or else a loss. */
    void finish() {
        finished = true;
        display.conclude(game.isWon() ? Wording.won(game.turns().size()) : Wording.lost(game.secret()));
    }

    /** Tells the secret to a player who has left in the middle of the game. */
    void reveal() {
        display.conclude(Wording.left(game.secret()));
    }

    void record(GameRecorder.Entry entry) {
        entry.finish(game.isWon(), game.turns().size(), help()).ifPresent(display.terminal()::warn);
    }

    void review(Scene finalScene) {
        if (!game.turns().isEmpty()) {
            display.linger(finalScene, "Press Enter for the coach's review. ");
            display.page(CoachPage.of(new Coach(secrets.solver()).review(game.turns())));
        }
    }

    /** Empty if the turn goes on. */
    private Optional<TurnResult> obey(Command command) {
        if (command instanceof Command.Guess guess) {
            guess(guess.word());
            return Optional.of(TurnResult.PLAYED);
        } else if (command instanceof Command.Mark mark) {
            write(notepad.marked(mark.change()));
        } else if (command instanceof Command.Refusal refusal) {
            display.tell(Text.of(Style.BAD, refusal.sentence()));
        } else if (command instanceof Simple simple) {
            return obeySimple(simple);
        }
        return Optional.empty();
    }

    private Optional<TurnResult> obeySimple(Simple command) {
        switch (command) {
            case NOTHING -> {}
            case HELP -> display.page(Instructions.GUESSING);
            case HISTORY -> display.page(Wording.history(game.turns(), reading.marks()));
            case DEDUCE -> switchDeduction();
            case HINT -> hint();
            case PEEK -> peek();
            case GIVE_UP -> {
                return Optional.of(TurnResult.GAVE_UP);
            }
            case SKIP -> {
                return Optional.of(TurnResult.SKIPPED);
            }
        }
        return Optional.empty();
    }

    private void guess(Word word) {
        game = game.guess(word);
        if (game.isWon()) {
            display.conclude(Wording.turn(game.lastTurn()));
            reading = notepad.read(game.turns());
            return;
        }
        display.narrate(Wording.turn(game.lastTurn()));
        if (game.lastTurn().isAnagram()) {
            display.tell(
                    Text.of(Style.NOTICE, "All five letters are right, but the secret has them in another order."));
        }
        if (notepad.deducing()) {
            write(notepad);
        }
    }

    private void switchDeduction() {
        display.tell(Text.of(
                notepad.deducing() ? "Deduction is off." : "Deduction is on: whatever the hints prove is marked."));
        write(notepad.withDeductionSwitched());
    }

    private void write(Notepad newNotepad) {
        notepad = newNotepad;
        reading = notepad.read(game.turns());
        display.narrate(Wording.notepad(reading.marks()));
        Wording.contradictions(reading).forEach(display::tell);
    }

    private void hint() {
        hinted = true;
        List<Word> possible = secrets.solver().possible(game.turns());
        String count = possible.size() == 1 ? "1 word is" : possible.size() + " words are";
        // On the last turn only a word that can win is worth suggesting.
        Word guess = game.turns().size() + 1 == Game.MOST_TURNS
                ? possible.get(0)
                : secrets.solver().guess(possible);
        display.tell(Text.of(Style.NOTICE, count + " still possible. Try " + guess + "."));
        if (!possible.contains(guess)) {
            display.tell(Text.of(Style.FAINT, "That is not one of them, but it tells them apart well."));
        }
    }

    private void peek() {
        peeked = true;
        display.narrate(Wording.secret(game.secret()).alignedRight(ScreenLayout.SIZE.columns()));
    }
}
