package wordgames.jotto.ui;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import wordgames.Dice;
import wordgames.jotto.Game;
import wordgames.jotto.Marks;
import wordgames.jotto.Notepad;
import wordgames.jotto.Word;
import wordgames.jotto.solver.Opponent;
import wordgames.jotto.ui.Settings.Variant;
import wordgames.storage.Assistance;
import wordgames.words.Deck;
import wordgames.words.Level;
import wordgames.words.WordList;

/** Sets up the games of one run: deals their secrets, and seats the sides that play. */
final class ContestSetup {
    private final Settings settings;
    private final SecretWords secrets;
    private final Deck<String> deck;
    private final Dice dice;
    private final GuessCheck check;

    ContestSetup(Settings settings, SecretWords all, Dice dice, boolean piped) {
        this.settings = settings;
        this.secrets = settings.variant() == Variant.SOLO
                ? settings.level().map(all::at).orElse(all)
                : all;
        this.deck = new Deck<>(secrets.words(), dice);
        this.dice = dice;
        if (settings.strict()) {
            Set<String> known = new HashSet<>(all.words());
            known.addAll(WordList.builtIn("jotto-guesses.txt").words());
            this.check = GuessCheck.strict(known);
        } else {
            this.check = piped ? GuessCheck.NONE : GuessCheck.NO_REPEATS;
        }
    }

    /** The start of a new game, with the word of a day if one is given. */
    Position deal(Optional<LocalDate> day, boolean deducing) {
        Optional<Position.Computer> computer =
                settings.variant() == Variant.SOLO ? Optional.empty() : Optional.of(Position.Computer.START);
        if (settings.variant() == Variant.REVERSE) {
            return new Position(Optional.empty(), computer);
        }
        Word secret =
                new Word(day.map(date -> Deck.wordOf(date, secrets.words())).orElseGet(deck::deal));
        Notepad notepad = new Notepad(Marks.NONE, deducing);
        return new Position(Optional.of(new Position.Player(Game.of(secret), notepad, Assistance.NONE)), computer);
    }

    Contest seat(Display display, Position start, Optional<LocalDate> day) {
        return new Contest(
                display,
                settings.caption(day),
                start.player().map(side -> seat(display, side)),
                start.computer().map(side -> new ComputerSide(display, secrets, opponent(), side)));
    }

    private Opponent opponent() {
        return Opponent.of(settings.level().orElse(Level.HARD), dice);
    }

    private PlayerSide seat(Display display, Position.Player start) {
        Word secret = start.game().secret();
        return new PlayerSide(
                display,
                secrets.including(secret),
                (guess, turns) -> guess.equals(secret) ? Optional.empty() : check.objection(guess, turns),
                start);
    }
}
