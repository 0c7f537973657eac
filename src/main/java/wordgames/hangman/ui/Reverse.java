package wordgames.hangman.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgames.command.Tokens;
import wordgames.hangman.Board;
import wordgames.hangman.solver.Guesser;
import wordgames.hangman.solver.Guesser.Guess;
import wordgames.hangman.ui.Display.Guessing;
import wordgames.terminal.Terminal;
import wordgames.words.Folding;
import wordgames.words.WordRule;

/** The game turned round: the player thinks of a word, and the computer guesses. */
public final class Reverse {
    private static final int LETTERS_IN_THE_ALPHABET = 26;

    private final Display display;
    private final List<String> words;
    private final Guesser guesser;

    private Reverse(Display display, List<String> words) {
        this.display = display;
        this.words = words;
        this.guesser = new Guesser(words);
    }

    public static void play(Terminal terminal, List<String> words) {
        try (Display display = Display.on(terminal, Guessing.COMPUTER)) {
            Reverse reverse = new Reverse(display, words);
            boolean again = true;
            while (again) {
                again = reverse.playOne() && PlayAgain.isWanted(() -> display.askLine(PlayAgain.PROMPT));
            }
        }
    }

    /** False if the input ended first. */
    private boolean playOne() {
        display.clear();
        display.tell("Think of a word, and I will guess it letter by letter.");
        return askLength()
                .map(Board::blank)
                .flatMap(this::guessAt)
                .map(this::conclude)
                .orElse(false);
    }

    private Optional<Integer> askLength() {
        return askUntil(
                        "How many letters has it? ",
                        reply -> reply.matches("[1-9][0-9]?") && Integer.parseInt(reply) <= WordRule.LONGEST_WORD,
                        "Give a number from 1 to " + WordRule.LONGEST_WORD + ".")
                .map(Integer::valueOf);
    }

    private Optional<Board> guessAt(Board blank) {
        Deque<Board> earlier = new ArrayDeque<>();
        Board board = blank;
        while (!board.isOver() && board.tried().length() < LETTERS_IN_THE_ALPHABET) {
            Guess guess = guesser.guess(board);
            show(board);
            display.tell(outlook(guess.candidates()));
            Optional<LetterAnswer> verdict = askVerdict(guess.letter(), board);
            if (verdict.isEmpty()) {
                return Optional.empty();
            } else if (verdict.get() instanceof LetterAnswer.Places found) {
                earlier.push(board);
                board = board.after(guess.letter(), found.places());
            } else {
                board = earlier.isEmpty() ? blank : earlier.pop();
            }
        }
        return Optional.of(board);
    }

    private Optional<LetterAnswer> askVerdict(char letter, Board board) {
        String prompt = "Where is " + Character.toUpperCase(letter) + "? (places, no or undo): ";
        while (true) {
            Optional<LetterAnswer> verdict =
                    display.askLine(prompt).map(reply -> LetterAnswer.parse(reply, letter, board));
            if (!(verdict.orElse(null) instanceof LetterAnswer.Unclear unclear)) {
                return verdict;
            }
            display.tell(unclear.advice());
        }
    }

    private boolean conclude(Board end) {
        show(end);
        if (end.isWon()) {
            display.tell("I have won! Your word is " + Snapshot.capitals(end.pattern()) + ".");
            return true;
        }
        display.tell("I give up.");
        Optional<String> word = askUntil(
                "What was your word? ",
                reply -> WordRule.PHRASES.objection(reply).isEmpty(),
                "Give " + WordRule.PHRASES.description() + ".");
        word.ifPresent(owned -> display.tell(LossReview.of(end, Folding.letters(Folding.spelling(owned)), words)));
        return word.isPresent();
    }

    private Optional<String> askUntil(String prompt, Predicate<String> usable, String advice) {
        while (true) {
            Optional<String> reply =
                    display.askLine(prompt).map(line -> Tokens.of(line).raw());
            if (reply.map(usable::test).orElse(true)) {
                return reply;
            }
            display.tell(advice);
        }
    }

    private void show(Board board) {
        display.show(Snapshot.of(board));
    }

    private static String outlook(int candidates) {
        return switch (candidates) {
            case 0 -> "No word that I know fits, so I am going by spelling.";
            case 1 -> "Only one word that I know fits.";
            default -> candidates + " words that I know fit.";
        };
    }
}
