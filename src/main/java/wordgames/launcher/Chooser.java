package wordgames.launcher;

import java.util.Optional;
import wordgames.terminal.Key;
import wordgames.terminal.Key.Special;
import wordgames.terminal.Screen;
import wordgames.terminal.Terminal;

/** Lets the player pick from one menu. The answer is the board with the pick selected, or empty for the way out. */
final class Chooser {
    private static final String WAYS_OUT = "0qQ";

    private Chooser() {}

    static Optional<MenuBoard> byKeys(Screen screen, MenuBoard start) {
        MenuBoard board = start;
        while (true) {
            Key key = screen.readKey(board).orElse(Special.ESCAPE);
            if (key == Special.ESCAPE) {
                return Optional.empty();
            } else if (key == Special.ENTER) {
                return Optional.of(board);
            } else if (key == Special.UP || key == Special.DOWN) {
                board = board.moved(key == Special.UP ? -1 : 1);
            } else if (key instanceof Key.Typed typed && isAnswer(board, typed.character())) {
                return answer(board, typed.character());
            }
        }
    }

    static Optional<MenuBoard> byLine(Terminal terminal, MenuBoard board) {
        int entries = board.menu().entries().size();
        terminal.print("\n" + board.menu().label());
        for (int index = 0; index < entries; index++) {
            terminal.print(board.keyed(index));
        }
        terminal.print("0  " + board.wayOut());
        while (true) {
            String line = terminal.readLine("Your choice: ").orElse("0").strip();
            if (line.length() == 1 && isAnswer(board, line.charAt(0))) {
                return answer(board, line.charAt(0));
            }
        }
    }

    private static boolean isAnswer(MenuBoard board, char typed) {
        return WAYS_OUT.indexOf(typed) >= 0 || indexOf(board, typed) >= 0;
    }

    private static Optional<MenuBoard> answer(MenuBoard board, char typed) {
        return WAYS_OUT.indexOf(typed) >= 0
                ? Optional.empty()
                : Optional.of(new MenuBoard(board.menu(), indexOf(board, typed)));
    }

    private static int indexOf(MenuBoard board, char typed) {
        return board.menu().keys().indexOf(Character.toLowerCase(typed));
    }
}
