package wordgames.jotto.ui;

import java.util.List;
import java.util.Optional;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Notepad;
import wordgames.jotto.Turn;
import wordgames.jotto.Word;
import wordgames.storage.Assistance;

/** All that changes in a game. A side that does not play is absent. */
record Position(Optional<Player> player, Optional<Computer> computer) {
    /** The player's hunt for the computer's word. */
    record Player(Game game, Notepad notepad, Assistance help) {}

    /**
     * The computer's hunt for the player's word.
     *
     * @param asking the guess that awaits its hint
     * @param retired whether it was stumped and has since been told the word
     */
    record Computer(List<Turn> turns, Optional<Word> asking, boolean retired) {
        static final Computer START = new Computer(List.of(), Optional.empty(), false);
    }

    /** Whether there is anything to lose by leaving. */
    boolean isBegun() {
        return turns() > 0
                || player.filter(side -> side.help() != Assistance.NONE
                                || !side.notepad().own().equals(Marks.NONE))
                        .isPresent();
    }

    boolean isDeducing() {
        return player.filter(side -> side.notepad().deducing()).isPresent();
    }

    /** The player's guesses, or the computer's where it guesses alone. */
    int turns() {
        return player.map(side -> side.game().turns())
                .or(() -> computer.map(Computer::turns))
                .map(List::size)
                .orElse(0);
    }
}
