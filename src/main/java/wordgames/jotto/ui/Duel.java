package wordgames.jotto.ui;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import wordgames.jotto.Notepad;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Opponent;
import wordgames.jotto.ui.Scene.Panel;
import wordgames.storage.GameRecorder;
import wordgames.terminal.LeaveHandler;
import wordgames.terminal.Style;
import wordgames.terminal.Terminal;
import wordgames.terminal.Text;
import wordgames.words.Deck;
import wordgames.words.Level;

/** The two-player game. The player begins, and whoever first finds the other's word wins. */
public final class Duel {
    private final Setup setup;
    private final Level strength;

    public Duel(Setup setup, Level strength) {
        this.setup = setup;
        this.strength = strength;
    }

    public void play(Terminal terminal) {
        Deck deck = new Deck(setup.secrets().words(), setup.dice());
        Opponent opponent = Opponent.of(strength, setup.dice());
        try (Display display = Display.on(terminal)) {
            Notepad notepad = Notepad.BLANK;
            boolean again = true;
            while (again) {
                PlayerSide player = new PlayerSide(display, setup.secrets(), new Word(deck.deal()), notepad);
                ComputerSide computer = new ComputerSide(display, setup.secrets(), opponent);
                again = playGame(display, player, computer) != TurnResult.END_OF_INPUT
                        && display.wantsAnotherGame(scene(player, computer));
                notepad = player.notepad().freshPage();
            }
        }
    }

    private TurnResult playGame(Display display, PlayerSide player, ComputerSide computer) {
        GameRecorder.Entry entry = setup.recorder().begin("duel");
        display.title(Instructions.DUEL);
        LeaveHandler onLeave = LeaveHandler.prepare(display.terminal(), player::reveal);
        TurnResult step = TurnResult.PLAYED;
        while (step == TurnResult.PLAYED && !player.game().isOver() && !computer.hasFound()) {
            step = playRound(display, player, computer);
        }
        onLeave.settle(step == TurnResult.END_OF_INPUT);
        if (step.hasResult()) {
            player.finish();
            if (!computer.isStumped() && !player.game().turns().isEmpty()) {
                player.record(entry);
            }
            if (setup.coached()) {
                player.review(scene(player, computer));
            }
        }
        return step;
    }

    private TurnResult playRound(Display display, PlayerSide player, ComputerSide computer) {
        Supplier<Scene> scene = () -> scene(player, computer);
        TurnResult step = player.takeTurn(scene);
        if (step != TurnResult.PLAYED || player.game().isOver() || computer.isStumped()) {
            return step;
        }
        step = computer.takeTurn(scene);
        if (step == TurnResult.PLAYED && computer.isStumped()) {
            display.tell(Text.of("The duel is off, but you can still find my word."));
        }
        return step;
    }

    private Scene scene(PlayerSide player, ComputerSide computer) {
        List<Turn> turns = computer.turns();
        List<Text> rows = IntStream.range(0, BoardDrawing.ROWS)
                .mapToObj(row -> brief(turns, row).then(brief(turns, BoardDrawing.ROWS + row)))
                .toList();
        return new Scene("duel, " + strength + " opponent", player.sheet(), new Panel("My guesses", rows));
    }

    private static Text brief(List<Turn> turns, int index) {
        if (index >= turns.size()) {
            return Text.EMPTY;
        }
        Turn turn = turns.get(index);
        return Text.of(" " + turn.guess() + " ").then(Style.GOOD, turn.hint() + " ");
    }
}
