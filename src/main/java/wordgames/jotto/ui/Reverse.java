package wordgames.jotto.ui;

import java.util.Optional;
import wordgames.jotto.solver.Opponent;
import wordgames.jotto.ui.Scene.Sheet;
import wordgames.terminal.Terminal;

/** The game turned round: the solver guesses the player's word. */
public final class Reverse {
    private Reverse() {}

    public static void play(Terminal terminal, Secrets secrets) {
        try (Display display = Display.on(terminal)) {
            boolean again = true;
            while (again) {
                ComputerSide computer = new ComputerSide(display, secrets, Opponent.strongest());
                again = playGame(display, computer) != TurnResult.END_OF_INPUT
                        && display.wantsAnotherGame(scene(computer));
            }
        }
    }

    private static TurnResult playGame(Display display, ComputerSide computer) {
        display.title(Instructions.REVERSE);
        TurnResult step = TurnResult.PLAYED;
        while (step == TurnResult.PLAYED && isHunting(computer)) {
            display.narrate(Wording.turnNumber(computer.turns().size() + 1));
            step = computer.takeTurn(() -> scene(computer));
        }
        return step;
    }

    private static boolean isHunting(ComputerSide computer) {
        return !computer.hasFound() && !computer.isStumped();
    }

    private static Scene scene(ComputerSide computer) {
        Sheet sheet =
                new Sheet("My guesses", computer.turns(), isHunting(computer), Optional.empty(), Optional.empty());
        return new Scene("reverse", sheet, Instructions.HINTING_PANEL);
    }
}
