package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Notepad;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Coach;
import wordgames.jotto.solver.Solver;
import wordgames.jotto.ui.Command.Simple;
import wordgames.jotto.ui.Scene.Sheet;
import wordgames.storage.Assistance;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** The player's hunt for one secret, alone or in a duel: the guess prompt and all that can be typed at it. */
final class PlayerSide implements Side {
    private final Display display;
    private final SecretWords secrets;
    private final GuessCheck check;
    private Game game;
    private Notepad notepad;
    private Notepad.Reading reading;
    private Assistance help;
    private boolean finished;

    PlayerSide(Display display, SecretWords secrets, GuessCheck check, Position.Player start) {
        this.display = display;
        this.secrets = secrets;
        this.check = check;
        this.game = start.game();
        this.notepad = start.notepad();
        this.help = start.help();
        this.reading = notepad.read(game.turns());
    }

    Position.Player position() {
        return new Position.Player(game, notepad, help);
    }

    Game game() {
        return game;
    }

    Sheet sheet() {
        Optional<Word> secret = help == Assistance.CHEATED ? Optional.of(game.secret()) : Optional.empty();
        return new Sheet("Your guesses", game.turns(), !finished, Optional.of(reading.marks()), secret);
    }

    @Override
    public OptionalInt turnNumber() {
        return OptionalInt.of(game.turns().size() + 1);
    }

    @Override
    public String prompt() {
        return "Your guess: ";
    }

    @Override
    public TurnResult hear(String line) {
        Command command = Parser.parse(line);
        if (command instanceof Command.Guess guess) {
            return check.objection(guess.word(), game.turns()).map(this::refuse).orElseGet(() -> guess(guess.word()));
        } else if (command instanceof Command.Mark mark) {
            write(notepad.marked(mark.change()));
        } else if (command instanceof Command.Refusal refusal) {
            return refuse(refusal.sentence());
        } else if (command instanceof Simple simple) {
            return obey(simple);
        }
        return TurnResult.PENDING;
    }

    /** Announces a win, or else a loss. */
    void finish() {
        finished = true;
        display.conclude(game.isWon() ? Wording.won(game.turns().size()) : Wording.lost(game.secret()));
    }

    /** Says in words what the board would show of a game that is taken up again. */
    void recap() {
        Wording.history(game.turns(), reading.marks()).forEach(display::narrate);
        if (!reading.marks().equals(Marks.NONE)) {
            display.narrate(Wording.notepad(reading.marks()));
        }
    }

    /** Shows the coach's review. There must have been a guess. */
    void review() {
        display.page(CoachPage.of(new Coach(secrets.solver()).review(game.turns())));
    }

    private TurnResult obey(Simple command) {
        switch (command) {
            case NOTHING -> {}
            case HELP -> display.page(Instructions.help());
            case HISTORY -> display.page(Wording.history(game.turns(), reading.marks()));
            case DEDUCE -> switchDeduction();
            case HINT -> hint();
            case PEEK -> peek();
            case COACH -> display.tell(Text.of("The coach reviews a game once it is over. Ask again then."));
            case UNDO -> {
                return TurnResult.UNDO;
            }
            case GIVE_UP -> {
                return TurnResult.GAVE_UP;
            }
            case SKIP -> {
                return TurnResult.SKIPPED;
            }
        }
        return TurnResult.PENDING;
    }

    private TurnResult refuse(String sentence) {
        display.tell(Text.of(Style.BAD, sentence));
        return TurnResult.PENDING;
    }

    private TurnResult guess(Word word) {
        game = game.guess(word);
        if (game.isWon()) {
            display.conclude(Wording.turn(game.lastTurn()));
            reading = notepad.read(game.turns());
            return TurnResult.PLAYED;
        }
        display.narrate(Wording.turn(game.lastTurn()));
        if (game.lastTurn().isAnagram()) {
            display.tell(
                    Text.of(Style.NOTICE, "All five letters are right, but the secret has them in another order."));
        }
        if (notepad.deducing()) {
            write(notepad);
        }
        return TurnResult.PLAYED;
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
        help = help == Assistance.NONE ? Assistance.HINTED : help;
        List<Word> possible = secrets.solver().possible(game.turns());
        String count = possible.size() == 1 ? "1 word is" : possible.size() + " words are";
        // On the last turn only a word that can win is worth suggesting.
        Word guess = game.turns().size() + 1 == Game.MOST_TURNS ? possible.get(0) : advice(possible);
        display.tell(Text.of(Style.NOTICE, count + " still possible. Try " + guess + "."));
        if (!possible.contains(guess)) {
            display.tell(Text.of(Style.FAINT, "That is not one of them, but it tells them apart well."));
        }
    }

    /** The solver's guess, unless strict play forbids it: then its choice among the possible words alone. */
    private Word advice(List<Word> possible) {
        Word best = secrets.solver().guess(possible);
        return check.objection(best, game.turns()).isEmpty()
                ? best
                : new Solver(possible.stream().map(Word::text).toList()).guess(possible);
    }

    private void peek() {
        help = Assistance.CHEATED;
        display.narrate(Wording.secret(game.secret()).alignedRight(ScreenLayout.SIZE.columns()));
    }
}
