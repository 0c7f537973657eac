package wordgames.jotto.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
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
final class ComputerSide {
    private final Display display;
    private final Secrets secrets;
    private final Opponent opponent;
    private final List<Turn> turns = new ArrayList<>();
    private boolean stumped;

    /** How the latest question ended. */
    private TurnResult step = TurnResult.PLAYED;

    ComputerSide(Display display, Secrets secrets, Opponent opponent) {
        this.display = display;
        this.secrets = secrets;
        this.opponent = opponent;
    }

    List<Turn> turns() {
        return List.copyOf(turns);
    }

    boolean hasFound() {
        return !turns.isEmpty() && turns.get(turns.size() - 1).right();
    }

    boolean isStumped() {
        return stumped;
    }

    TurnResult takeTurn(Supplier<Scene> scene) {
        Word guess = opponent.guess(secrets.solver(), turns);
        Optional<Turn> turn = askAbout(guess, scene);
        turn.ifPresent(turns::add);
        if (hasFound()) {
            display.conclude(Text.of(
                    Style.STRONG, "I found your word, " + guess + ", in " + Wording.count(turns.size(), "turn") + "."));
            wrongHints(guess).forEach(display::conclude);
        } else if (turns.size() == Game.MOST_TURNS) {
            giveUp("My turns are used up.", scene);
        } else if (secrets.solver().possible(turns).isEmpty()) {
            giveUp("No word that I know fits those hints.", scene);
        }
        return step;
    }

    private Optional<Turn> askAbout(Word guess, Supplier<Scene> scene) {
        Optional<Integer> hint = ask(scene, "I guess " + guess + ". Your hint (0-5): ", this::hint);
        if (hint.isEmpty() || hint.get() < Word.LENGTH) {
            return hint.map(shared -> new Turn(guess, shared, false));
        }
        return ask(scene, "Is " + guess + " your word? (Y/N): ", this::answer)
                .map(answer -> new Turn(guess, Word.LENGTH, answer == Answer.YES));
    }

    private void giveUp(String why, Supplier<Scene> scene) {
        stumped = true;
        display.tell(Text.of(Style.NOTICE, why));
        ask(scene, "What was your word? ", this::word).ifPresent(word -> {
            List<Text> wrong = wrongHints(word);
            wrong.forEach(display::conclude);
            if (wrong.isEmpty()) {
                String excuse = secrets.words().contains(word.text()) ? " was too hard for me." : " is not in my list.";
                display.conclude(Text.of(Style.GOOD, "Your hints were all right: " + word + excuse));
            }
        });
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

    /** Asks until the reader accepts a line; empty if the player leaves instead, and {@link #step} says how. */
    private <T> Optional<T> ask(Supplier<Scene> scene, String prompt, Function<String, Optional<T>> reader) {
        Optional<T> reply = Optional.empty();
        while (reply.isEmpty() && step == TurnResult.PLAYED) {
            Optional<String> line = display.ask(scene.get(), prompt);
            Command command = Parser.parse(line.orElse(""));
            if (line.isEmpty()) {
                step = TurnResult.END_OF_INPUT;
            } else if (command == Simple.GIVE_UP) {
                step = TurnResult.GAVE_UP;
            } else if (command == Simple.SKIP) {
                step = TurnResult.SKIPPED;
            } else if (command == Simple.HISTORY) {
                display.page(Wording.history(turns, Marks.NONE));
            } else if (command != Simple.NOTHING) {
                reply = reader.apply(Tokens.of(line.get()).raw());
            }
        }
        return reply;
    }

    private Optional<Integer> hint(String typed) {
        return typed.matches("[0-5]") ? Optional.of(Integer.valueOf(typed)) : refuse(Instructions.HINTING);
    }

    private Optional<Answer> answer(String typed) {
        return Answer.parse(typed).or(() -> refuse("Answer Y if it is, or N if your word is an anagram of it."));
    }

    private Optional<Word> word(String typed) {
        Optional<String> objection = Word.RULE.objection(typed);
        return objection.isPresent()
                ? refuse("\"" + typed + "\" is not a Jotto word: " + objection.get() + ". /quit ends this game.")
                : Optional.of(new Word(typed));
    }

    private <T> Optional<T> refuse(String sentence) {
        display.tell(Text.of(Style.BAD, sentence));
        return Optional.empty();
    }
}
