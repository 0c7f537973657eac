package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Turn;
import wordgames.jotto.ui.Scene.Panel;
import wordgames.jotto.ui.Scene.Sheet;
import wordgames.terminal.Style;
import wordgames.terminal.Text;

/**
 * One game: the player guessing, the computer guessing, or both turn about. In a duel the player begins, and whoever
 * first finds the other's word wins.
 *
 * @param caption the way of playing, shown beside the title
 */
record Contest(Display display, String caption, Optional<PlayerSide> player, Optional<ComputerSide> computer) {
    List<Text> instructions() {
        if (player.isEmpty()) {
            return Instructions.REVERSE;
        }
        return computer.isEmpty() ? Instructions.SOLO : Instructions.DUEL;
    }

    /** Stands in for the title when a game is taken up again. */
    void recap() {
        display.tell(Text.of(Style.NOTICE, "You take up your game where you left it."));
        player.ifPresentOrElse(
                PlayerSide::recap,
                () -> Wording.history(computer.orElseThrow().turns(), Marks.NONE)
                        .forEach(display::narrate));
    }

    /** The player's side, if it has made a guess for the coach to review. */
    Optional<PlayerSide> reviewable() {
        return player.filter(side -> !side.game().turns().isEmpty());
    }

    /** The side whose turn it is; empty once the game is over. */
    Optional<Side> awaited() {
        if (player.filter(side -> side.game().isOver()).isPresent()
                || computer.filter(ComputerSide::hasFound).isPresent()) {
            return Optional.empty();
        }
        int due = player.map(side -> side.game().turns().size()).orElse(Game.MOST_TURNS);
        return computer.filter(side -> side.isDue(due)).<Side>map(side -> side).or(() -> player);
    }

    void beginTurn(Side side) {
        if (player.isEmpty() || side instanceof PlayerSide) {
            side.turnNumber().ifPresent(turn -> display.narrate(Wording.turnNumber(turn)));
        }
    }

    TurnResult hear(Side side, String line) {
        TurnResult result = side.hear(line);
        if (result == TurnResult.UNDO) {
            return computer.map(ComputerSide::undo).orElseGet(this::refuseUndo);
        } else if (result == TurnResult.PLAYED
                && player.isPresent()
                && side instanceof ComputerSide rival
                && rival.hasRetired()) {
            display.tell(Text.of("The duel is off, but you can still find my word."));
        }
        return result;
    }

    /** A duel is not won by stumping the computer, since wrong hints do that too. */
    boolean isCalledOff() {
        return computer.filter(side -> side.hasRetired() || side.isStumped()).isPresent();
    }

    Position position() {
        return new Position(player.map(PlayerSide::position), computer.map(ComputerSide::position));
    }

    Scene scene() {
        if (player.isEmpty()) {
            List<Turn> turns = computer.orElseThrow().turns();
            boolean live = computer.get().isHunting();
            return new Scene(
                    caption,
                    new Sheet("My guesses", turns, live, Optional.empty(), Optional.empty()),
                    Instructions.HINTING_PANEL);
        }
        return new Scene(
                caption,
                player.get().sheet(),
                computer.map(side -> guessesOf(side.turns())).orElse(Instructions.GUESSING_PANEL));
    }

    private TurnResult refuseUndo() {
        display.tell(Text.of(Style.BAD, "A guess cannot be taken back, since you have seen its hint."));
        return TurnResult.PENDING;
    }

    private static Panel guessesOf(List<Turn> turns) {
        return new Panel(
                "My guesses",
                IntStream.range(0, BoardDrawing.ROWS)
                        .mapToObj(row -> brief(turns, row).then(brief(turns, BoardDrawing.ROWS + row)))
                        .toList());
    }

    private static Text brief(List<Turn> turns, int index) {
        if (index >= turns.size()) {
            return Text.EMPTY;
        }
        Turn turn = turns.get(index);
        return Text.of(" " + turn.guess() + " ").then(Style.GOOD, turn.hint() + " ");
    }
}
