package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import wordgames.command.Answer;
import wordgames.command.Tokens;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Opponent;
import wordgames.jotto.ui.Command.Simple;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/** The computer's hunt for the player's word: it guesses, asks for hints, and checks them once it knows the word. */
final class ComputerSide implements Side {
    private final Display display;
    private final SecretWords secrets;
    private final Opponent opponent;
    private final List<Turn> turns;
    private Optional<Word> asking;
    private boolean retired;

    /** Whether the guess has had a hint of 5, which leaves open whether it is the word. */
    private boolean confirming;

    ComputerSide(Display display, SecretWords secrets, Opponent opponent, Position.Computer start) {
        this.display = display;
        this.secrets = secrets;
        this.opponent = opponent;
        this.turns = new ArrayList<>(start.turns());
        this.asking = start.asking();
        this.retired = start.retired();
    }

    Position.Computer position() {
        return new Position.Computer(turns(), asking, retired);
    }

    List<Turn> turns() {
        return List.copyOf(turns);
    }

    boolean hasFound() {
        return !turns.isEmpty() && turns.get(turns.size() - 1).right();
    }

    boolean isHunting() {
        return !hasFound() && !isStumped();
    }

    boolean isStumped() {
        return !turns.isEmpty()
                && !hasFound()
                && (turns.size() == Game.MOST_TURNS
                        || secrets.solver().possible(turns).isEmpty());
    }

    boolean hasRetired() {
        return retired;
    }

    /** Whether it has something to ask, when it is owed this many turns in all. */
    boolean isDue(int turnsOwed) {
        return !retired && (turns.size() < turnsOwed || isStumped());
    }

    @Override
    public OptionalInt turnNumber() {
        return isStumped() ? OptionalInt.empty() : OptionalInt.of(turns.size() + 1);
    }

    @Override
    public String prompt() {
        if (isStumped()) {
            return "What was your word? ";
        }
        return confirming ? "Is " + guess() + " your word? (Y/N): " : "I guess " + guess() + ". Your hint (0-5): ";
    }

    @Override
    public TurnResult hear(String line) {
        Command command = Parser.parse(line);
        if (command == Simple.GIVE_UP) {
            return TurnResult.GAVE_UP;
        } else if (command == Simple.SKIP) {
            return TurnResult.SKIPPED;
        } else if (command == Simple.UNDO) {
            return undo();
        } else if (command == Simple.HISTORY) {
            display.page(Wording.history(turns, Marks.NONE));
        } else if (command != Simple.NOTHING) {
            return hearReply(Tokens.of(line).raw());
        }
        return TurnResult.PENDING;
    }

    /** Takes back the player's last answer, and asks about the same guess again. */
    TurnResult undo() {
        if (confirming) {
            confirming = false;
            return TurnResult.PENDING;
        } else if (turns.isEmpty() || retired) {
            return refuse("There is no answer to take back.");
        }
        Turn last = turns.remove(turns.size() - 1);
        asking = Optional.of(last.guess());
        display.tell(Text.of(Style.NOTICE, "Your hint of " + last.hint() + " for " + last.guess() + " is taken back."));
        return TurnResult.PLAYED;
    }

    private Word guess() {
        if (asking.isEmpty()) {
            asking = Optional.of(opponent.guess(secrets.solver(), turns));
        }
        return asking.get();
    }

    private TurnResult hearReply(String typed) {
        if (isStumped()) {
            return Word.RULE
                    .objection(typed)
                    .map(why -> refuse("\"" + typed + "\" is not a Jotto word: " + why + ". /quit ends this game."))
                    .orElseGet(() -> retire(new Word(typed)));
        } else if (confirming) {
            return Answer.parse(typed)
                    .map(answer -> take(new Turn(guess(), Word.LENGTH, answer == Answer.YES)))
                    .orElseGet(() -> refuse("Answer Y if it is, or N if your word is an anagram of it."));
        } else if (!typed.matches("[0-5]")) {
            return refuse(Instructions.HINTING);
        }
        int hint = Integer.parseInt(typed);
        confirming = hint == Word.LENGTH;
        return confirming ? TurnResult.PENDING : take(new Turn(guess(), hint, false));
    }

    private TurnResult take(Turn turn) {
        turns.add(turn);
        asking = Optional.empty();
        confirming = false;
        if (hasFound()) {
            display.conclude(Text.of(
                    Style.STRONG,
                    "I found your word, " + turn.guess() + ", in " + Wording.count(turns.size(), "turn") + "."));
            wrongHints(turn.guess()).forEach(display::conclude);
        } else if (isStumped()) {
            display.tell(Text.of(
                    Style.NOTICE,
                    turns.size() == Game.MOST_TURNS
                            ? "My turns are used up."
                            : "No word that I know fits those hints."));
        }
        return TurnResult.PLAYED;
    }

    private TurnResult retire(Word word) {
        retired = true;
        List<Text> wrong = wrongHints(word);
        wrong.forEach(display::conclude);
        if (wrong.isEmpty()) {
            String excuse = secrets.words().contains(word.text()) ? " was too hard for me." : " is not in my list.";
            display.conclude(Text.of(Style.GOOD, "Your hints were all right: " + word + excuse));
        }
        return TurnResult.PLAYED;
    }

    private List<Text> wrongHints(Word word) {
        List<Text> wrong = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            Turn turn = turns.get(i);
            if (!turn.fits(word)) {
                wrong.add(Text.of(Style.BAD, "Turn " + (i + 1) + " was wrong: " + correction(turn, word)));
            }
        }
        return wrong;
    }

    private static String correction(Turn turn, Word word) {
        if (turn.guess().equals(word)) {
            return word + " was your word.";
        }
        int shared = word.hintFor(turn.guess());
        String which =
                shared == 0 ? "" : " (" + word.letters().sharedWith(turn.guess().letters()) + ")";
        return "you said " + turn.hint() + ", but " + turn.guess() + " and " + word + " share " + shared + which + ".";
    }

    private TurnResult refuse(String sentence) {
        display.tell(Text.of(Style.BAD, sentence));
        return TurnResult.PENDING;
    }
}
