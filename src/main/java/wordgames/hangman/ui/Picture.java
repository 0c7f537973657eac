package wordgames.hangman.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wordgames.hangman.spi.GameView;
import wordgames.hangman.ui.Display.Guessing;
import wordgames.terminal.Board;
import wordgames.terminal.Frame;
import wordgames.terminal.Size;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/**
 * The board: the gallows on the left, the word and its letters on the right, messages and the prompt below. A window
 * that cannot hold all that gets the lines of line mode instead.
 */
record Picture(
        @Nullable GameView game,
        Guessing guessing,
        List<String> pinned,
        List<String> messages,
        String prompt,
        boolean unicode)
        implements Board {
    static final Size SMALLEST_WINDOW = new Size(20, 4);
    static final Size SMALLEST_FOR_THE_GALLOWS = new Size(50, 16);

    private static final Text MARGIN = Text.of("  ");
    private static final int PANEL_COLUMN = 19;

    @Override
    public Frame draw(Size window) {
        List<Text> rows = new ArrayList<>(List.of(title(), Text.EMPTY));
        if (game != null) {
            List<Text> gallows = Gallows.draw(game, unicode);
            List<Text> panel = panel(game, Math.max(1, window.columns() - PANEL_COLUMN));
            for (int row = 0; row < gallows.size(); row++) {
                rows.add(MARGIN.then(gallows.get(row)).alignedLeft(PANEL_COLUMN).then(panel.get(row)));
            }
            rows.add(Text.EMPTY);
        }
        rows.addAll(said(MARGIN, window.columns()));
        int promptRow = rows.size();
        if (window.columns() < SMALLEST_FOR_THE_GALLOWS.columns()
                || window.rows() < Math.max(SMALLEST_FOR_THE_GALLOWS.rows(), promptRow + 1)) {
            return inLines(window);
        }
        rows.add(MARGIN.then(Style.STRONG, prompt));
        if (guessing == Guessing.PLAYER && !isOver()) {
            rows.addAll(List.of(Text.EMPTY, MARGIN.then(Style.FAINT, "Press / for a clue, a hint or the whole word.")));
        }
        return new Frame(rows, promptRow);
    }

    /** The word and the count stay, and of the messages as many of the latest as there is room for. */
    private Frame inLines(Size window) {
        List<Text> rows = new ArrayList<>();
        if (game != null) {
            rows.addAll(Text.of(fitted(game.writtenPattern(), window.columns())).wrapped(window.columns()));
            rows.add(Text.of(LineDisplay.countAndMisses(game)));
        }
        List<Text> said = said(Text.EMPTY, window.columns());
        int room = Math.max(0, window.rows() - rows.size() - 1);
        rows.addAll(said.subList(Math.max(0, said.size() - room), said.size()));
        rows.add(Text.of(Style.STRONG, prompt));
        return new Frame(rows, rows.size() - 1);
    }

    private Text title() {
        String help = guessing == Guessing.PLAYER ? "Press a letter to guess it." : "You hide the word, I guess.";
        return MARGIN.then(Style.HEADING, "H A N G M A N")
                .alignedLeft(PANEL_COLUMN)
                .then(Style.FAINT, isOver() ? "" : help);
    }

    private List<Text> panel(GameView shown, int width) {
        List<Text> word = word(shown, width).wrapped(width);
        Text ruler = guessing == Guessing.COMPUTER ? Text.of(Style.FAINT, fitted(ruler(shown), width)) : Text.EMPTY;
        return List.of(
                word.get(0),
                word.size() > 1 ? word.get(1) : ruler,
                Text.of(LineDisplay.guessCount(shown) + "  ").then(lives(shown)),
                letters("Hits:    ", Style.GOOD, shown.hits(), width),
                letters("Missed:  ", Style.BAD, shown.misses(), width),
                Text.of(Style.NOTICE, LineDisplay.category(shown).orElse("")),
                untried(shown, 'A', 'M'),
                untried(shown, 'N', 'Z'));
    }

    /** After a loss the blanks are filled in small letters, so that they stand apart without colour. */
    private static Text word(GameView shown, int width) {
        String pattern = fitted(shown.writtenPattern(), width);
        String word = fitted(shown.writtenWord().orElse(shown.writtenPattern()), width);
        Text text = Text.EMPTY;
        for (int at = 0; at < word.length(); at++) {
            char letter = word.charAt(at);
            text = letter == pattern.charAt(at)
                    ? text.then(shown.isWon() ? Style.GOOD : Style.STRONG, String.valueOf(letter))
                    : text.then(Style.BAD, String.valueOf(Character.toLowerCase(letter)));
        }
        return text;
    }

    /** The last digit of each place's number. */
    private static String ruler(GameView shown) {
        return IntStream.rangeClosed(1, shown.pattern().length())
                .mapToObj(place -> String.valueOf(place % 10))
                .collect(Collectors.joining());
    }

    private Text lives(GameView shown) {
        int misses = shown.misses().length();
        return Text.of(Style.BAD, "x".repeat(misses)).then(Style.FAINT, dot().repeat(shown.missLimit() - misses));
    }

    private static Text letters(String label, Style style, String letters, int width) {
        return Text.of(label).then(style, fitted(letters, width - label.length()));
    }

    private Text untried(GameView shown, char first, char last) {
        String tried = shown.hits() + shown.misses();
        Text row = Text.EMPTY;
        for (char letter = first; letter <= last; letter++) {
            row = tried.indexOf(letter) < 0 ? row.then(letter + " ") : row.then(Style.FAINT, dot() + " ");
        }
        return row;
    }

    /** Keeps a row even when there is no message, so that the prompt does not jump. */
    private List<Text> said(Text margin, int width) {
        List<Text> rows = new ArrayList<>();
        pinned.forEach(message -> rows.addAll(margin.then(message).wrapped(width)));
        Style style = isOver() ? Style.STRONG : Style.NOTICE;
        messages.forEach(message -> rows.addAll(margin.then(style, message).wrapped(width)));
        if (messages.isEmpty()) {
            rows.add(Text.EMPTY);
        }
        return rows;
    }

    private boolean isOver() {
        return game != null && game.isOver();
    }

    private String dot() {
        return unicode ? "·" : ".";
    }

    private static String fitted(String letters, int width) {
        return 2 * letters.length() <= width ? LineDisplay.spaced(letters) : letters;
    }
}
