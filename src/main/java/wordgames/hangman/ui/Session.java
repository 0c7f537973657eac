package wordgames.hangman.ui;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wordgames.Bug;
import wordgames.hangman.Board;
import wordgames.hangman.opponent.Opponent;
import wordgames.hangman.opponent.Settings;
import wordgames.hangman.opponent.Settings.Source;
import wordgames.hangman.spi.HangmanUI;
import wordgames.stats.ClosingLine;
import wordgames.storage.Assistance;
import wordgames.storage.Attempt;
import wordgames.storage.GameStore;
import wordgames.storage.Progress;
import wordgames.terminal.LeaveHandler;
import wordgames.terminal.Terminal;

/** The game loop. It keeps each game as it goes and records it as it ends, whichever interface shows it. */
public final class Session {
    private static final String MISSED = "missed-words";

    private record InPlay(Attempt attempt, Round round) {}

    private final Settings settings;
    private final Opponent opponent;
    private final GameStore store;
    private final Terminal terminal;

    // A signal's thread reads these two as the player leaves.
    private final Set<String> missedWords = new CopyOnWriteArraySet<>();
    private volatile @Nullable InPlay inPlay;

    /** @param terminal has the last word as the player leaves, when the interface may be gone */
    public Session(Settings settings, Opponent opponent, GameStore store, Terminal terminal) {
        this.settings = settings;
        this.opponent = opponent;
        this.store = store;
        this.terminal = terminal;
    }

    /** Plays from the first game on. The interface is started once there is a word for it to show. */
    @SuppressWarnings("try") // The resource is there only to be closed.
    public void run(Attempt first, Supplier<HangmanUI> starter) {
        if (first.isOver() && first.saved().isEmpty()) {
            DailyResult.reminder(first.result()).forEach(terminal::say);
            return;
        }
        first.saved()
                .flatMap(saved -> saved.find(MISSED))
                .filter(words -> !words.isEmpty())
                .ifPresent(words -> missedWords.addAll(List.of(words.split(",", -1))));
        Optional<Round> round = open(first);
        if (round.isEmpty()) {
            return;
        }
        HangmanUI ui = starter.get();
        LeaveHandler onLeave = LeaveHandler.prepare(terminal, this::leave);
        try (Closing closing = ui::close) {
            if (first.day().isPresent()) {
                playDaily(ui, first, round.get());
            } else {
                playUntilDone(ui, first, round.get());
            }
        }
        onLeave.settle(true);
        if (terminal.isPiped()) {
            listMissedWords();
        }
    }

    private Optional<Round> open(Attempt attempt) {
        return attempt.saved()
                .map(saved -> Round.from(saved, opponent, settings.missLimit()))
                .or(() -> opponent.secret(attempt.day())
                        .map(secret -> Round.begin(secret, opponent, settings.missLimit())));
    }

    private void playUntilDone(HangmanUI ui, Attempt first, Round firstRound) {
        Attempt attempt = first;
        Optional<Round> round = Optional.of(firstRound);
        while (round.isPresent()
                && play(ui, attempt, round.get()).isPresent()
                && PlayAgain.isWanted(ui::readPlayAgain)) {
            if (settings.source() == Source.SECOND_PLAYER && ui instanceof TerminalUI builtIn) {
                builtIn.stepAside();
            }
            attempt = store.begin(settings.mode());
            round = open(attempt);
        }
    }

    private void playDaily(HangmanUI ui, Attempt attempt, Round start) {
        Optional<Round> end = Optional.of(start);
        if (attempt.isOver()) {
            ui.showGame(Snapshot.of(start));
            ui.showMessage(DailyResult.USED_UP);
        } else {
            end = play(ui, attempt, start);
        }
        end.ifPresent(last -> {
            DailyResult.toShare(attempt.day().orElseThrow(), last).forEach(ui::showMessage);
            ui.waitBeforeClosing();
        });
    }

    /** The round as it ended, or empty if the player left first. */
    private Optional<Round> play(HangmanUI ui, Attempt attempt, Round start) {
        Round round = start;
        inPlay = new InPlay(attempt, round);
        show(ui, round);
        Wording.opening(round, settings, attempt.day()).forEach(ui::showMessage);
        while (!round.board().isOver()) {
            Optional<String> input = ui.readMove();
            if (input.isEmpty()) {
                return Optional.empty();
            }
            Turn turn = turn(input.get(), round);
            if (turn.counts()) {
                round = turn.round();
                inPlay = new InPlay(attempt, round);
                attempt.keep(progress(round));
                show(ui, round);
            }
            turn.messages().forEach(ui::showMessage);
        }
        conclude(ui, attempt, round);
        return Optional.of(round);
    }

    private static Turn turn(String input, Round round) {
        try {
            return Turn.of(input, round);
        } catch (RuntimeException bug) {
            return new Turn(round, false, List.of(Bug.describe(bug) + " Your game goes on."));
        }
    }

    private static void show(HangmanUI ui, Round round) {
        ui.showGame(Snapshot.of(round));
        if (round.hasClue() && !round.board().isOver()) {
            round.clue().ifPresent(ui::showClue);
        }
    }

    private void conclude(HangmanUI ui, Attempt attempt, Round end) {
        inPlay = null;
        Board board = end.board();
        Progress last = progress(end).get();
        if (settings.source() == Source.TEST_WORD || settings.source() == Source.SECOND_PLAYER) {
            attempt.abandon(last); // The records are one player's, against a word that they cannot know.
        } else {
            Assistance help = end.isHinted() ? Assistance.HINTED : Assistance.NONE;
            attempt.finish(board.isWon(), board.misses().length(), help, last);
        }
        if (!board.isWon() && settings.isLesson(terminal.isPiped())) {
            missedWords.add(Wording.secret(end));
        }
        ui.showMessage((board.isWon() ? "You have won! " : "You have lost. ") + Wording.revealed(end));
        ClosingLine.after(attempt).ifPresent(ui::showMessage);
    }

    private Supplier<Progress> progress(Round round) {
        String missed = String.join(",", missedWords);
        return () ->
                settings.addTo(round.progress(Wording.summary(round, settings))).with(MISSED, missed);
    }

    /** The word is shown only if nobody can come back to it. */
    private void leave() {
        InPlay left = inPlay;
        if (left != null && left.attempt().leave()) {
            terminal.say("Your game is kept. \"games hangman --continue\" takes it up again.");
        } else if (left != null
                && left.attempt().day().isEmpty()
                && !left.attempt().canBeResumed()) {
            terminal.say(Wording.revealed(left.round()));
        }
        listMissedWords();
    }

    private void listMissedWords() {
        if (!missedWords.isEmpty()) {
            terminal.say("Words to practise: " + String.join(", ", missedWords) + ".");
        }
    }

    /** Lets {@code try} close the interface, so that an error in closing never hides the error that came first. */
    private interface Closing extends AutoCloseable {
        @Override
        void close();
    }
}
